"""Every screen, narrow and wide: each control has a name, is reached by Tab and shows the focus."""

from auditor import AuditCase, Auditor
from case import main


class ReachTest(AuditCase):
    def test_names(self):
        self.audit(Auditor.find_nameless, GTK_A11Y="atspi")

    def test_focus(self):
        self.audit(Auditor.find_focus_faults)


if __name__ == "__main__":
    main()
