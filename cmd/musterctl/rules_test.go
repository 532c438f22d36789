package main

import (
	"os"
	"strings"
	"testing"

	"muster/domain/must"
)

func TestAHouseRuleOutOfBoundsIsRefusedByItsKey(t *testing.T) {
	sh := newShell(t)
	sh.write("rules.toml", "[dueling]\ninitiative_die = 1")
	sh.refuses("import rules.toml", "dueling, initiative_die: it must be from 2 to 100, not 1")
}

func TestEveryCommandWarnsOfStoredRulesOutOfBoundsUntilTheyAreMended(t *testing.T) {
	unsound := must.Have(os.ReadFile("../../persistence/testdata/format1-unsound.muster"))
	sh := newHome(t)
	sh.path = "old.muster"
	sh.write(sh.path, string(unsound))
	const months = "schools, months: it must be from 0 to 60, not -5. Muster plays by 1."
	status, stdout, stderr := sh.try("roster list --json")
	must.Equal(t, "the exit status", status, 0)
	must.Lack(t, stdout, "bounds")
	must.Equal(t, "how often a fault that a duel shares is told", strings.Count(stderr, months), 1)
	must.Contain(t, stderr, "warning: 7 house rules are out of bounds", months, "To mend:", "Quarrel began with 3 rules out of bounds")

	sh.try("duel remove Quarrel")
	sh.write("rules.toml", "[schools]\nmonths = 2")
	status, _, stderr = sh.try("import rules.toml")
	must.Equal(t, "the exit status of the import", status, 0)
	must.Contain(t, stderr, "6 house rules are out of bounds")
	must.Lack(t, stderr, "months")
}
