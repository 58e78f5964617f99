"""Units that arrive together: a transport, its passengers, and their characters."""

from dataclasses import dataclass

from rules.army.unit import Unit
from rules.lists.document import Deploy

IN_RESERVE: tuple[Deploy, ...] = ("reserve", "deep strike", "outflank")


@dataclass(eq=False, slots=True)
class Party:
    lead: Unit  # the one that neither joins nor rides
    units: list[Unit]  # the lead first
    orders: list[Deploy]  # the different things that the list says of them
    duty: Deploy  # where one of them must start in reserve, and perhaps leave it in one way
    usual: Deploy  # how it deploys if the list says nothing
    deploy: Deploy


def party(units: list[Unit]) -> Party:
    lead = units[0]
    orders = list(dict.fromkeys(filter(None, [unit.particulars.deploy for unit in units])))
    if "deep strike" in orders or "outflank" in orders:
        orders = [order for order in orders if order != "reserve"]  # they say how to leave it
    duties = [unit.duty for unit in units if unit.duty]
    duty = lead.duty or (duties[0] if duties else "")
    infiltrates = any(unit.infiltrates for unit in units)
    usual: Deploy = duty or ("infiltrate" if infiltrates else "table")
    is_fixed = (duty and not lead.bound_by) or lead.owner or lead.node.option.top_level
    deploy = orders[0] if orders else usual if is_fixed else order_from_above(lead) or usual
    if deploy == "reserve" and duty:
        deploy = duty
    return Party(lead, units, orders, duty, usual, deploy)


def order_from_above(lead: Unit) -> Deploy:
    """An order to a platoon or a formation holds for its units that have none of their own."""
    orders = (node.selection.particulars.deploy for node in lead.node.lineage())
    return next(filter(None, orders), "")
