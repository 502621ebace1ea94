"""The ways of grouping games that a verdict may rest on. A view is one module and one entry here."""

from tiltclock._games.views import hour, losses, session, weekday

VIEWS = (session.VIEW, losses.VIEW, hour.VIEW, weekday.VIEW)
