"""How War looks: the table, the cards and the timeline."""
