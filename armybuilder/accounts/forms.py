from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth
from django.contrib.auth.models import User
from django.http import HttpRequest

from armybuilder.accounts.attempts import MINUTES
from armybuilder.accounts.backends import accounts_called
from armybuilder.accounts.guessing import Guesser
from armybuilder.accounts.models import ApiToken

PASSWORD_HELP = "At least 8 characters, and not a common one."
EMAIL_HELP = "Optional. It is used only to sign in, and to reset a forgotten password."
TOO_MANY = f"Too many wrong passwords. Try again in {MINUTES} minutes, or reset your password."


class PlainHelp(forms.BaseForm):
    """One line about a new password, in place of Django's four."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if name.endswith("password1"):
                field.help_text = PASSWORD_HELP
            elif name.endswith("password2"):
                field.label, field.help_text = "The same password again", ""


class SignUpForm(PlainHelp, auth.UserCreationForm[User]):
    class Meta:
        model = User
        fields = ("username", "email")
        field_classes = {"username": auth.UsernameField}
        help_texts = {"username": "", "email": EMAIL_HELP}


class SignInForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": "That name or address and that password do not match.",
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Django's own is only as long as a username.
        self.fields["username"] = auth.UsernameField(
            label="Username or email address",
            max_length=254,
            widget=forms.TextInput({"autofocus": True}),
        )

    def clean(self) -> dict[str, Any]:
        names = accounts_called(self.cleaned_data.get("username", ""))
        if all(Guesser(self.request, name).is_locked_out() for name in names):
            raise forms.ValidationError(TOO_MANY)
        return super().clean()


class ChangePasswordForm(PlainHelp, auth.PasswordChangeForm):
    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.request = request

    def clean_old_password(self) -> str:
        return confirmed(self.request, self.user, self.cleaned_data["old_password"])


class NewPasswordForm(PlainHelp, auth.SetPasswordForm):  # type: ignore[type-arg]
    pass


class ConfirmedForm(forms.Form):
    """For what someone who finds a browser signed in must not be able to do."""

    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request, self.user = request, user

    def clean_password(self) -> str:
        return confirmed(self.request, self.user, self.cleaned_data["password"])


class EmailForm(ConfirmedForm):
    email = forms.EmailField(
        label="Email address", required=False, max_length=254, help_text=EMAIL_HELP
    )
    field_order = ("email", "password")


class TokenForm(forms.ModelForm[ApiToken]):
    class Meta:
        model = ApiToken
        fields = ("name",)


def confirmed(request: HttpRequest, user: User, password: str) -> str:
    if Guesser(request, user.username).is_locked_out():
        raise forms.ValidationError(TOO_MANY)
    if authenticate(request, username=user.username, password=password) != user:
        raise forms.ValidationError("That is not your password.")
    return password
