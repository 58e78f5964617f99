// An answer must not overwrite what is being typed. As an option of hx-swap, this would need eval.
Idiomorph.defaults.ignoreActiveValue = true;
