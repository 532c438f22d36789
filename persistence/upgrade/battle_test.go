package upgrade

import (
	"testing"

	"muster/domain/must"
)

func TestAnOldAwardsDistinctionsAndCaptivityAreReadFromItsWords(t *testing.T) {
	row := Row{"aftermath": []byte(`{"result": {"awards": [
		{"honours": ["200 gp (rolled 1)", "High honours from the commander (rolled 20)"]},
		{"fate": "Captured (rolled 14 + 3 defeated leader = 17) and is held for ransom at 4,000 gp."},
		{"fate": "Captured (rolled 7) and escapes, stripped and beaten (5 damage)."}]}}`)}
	must.Succeed(t, Campaign{}.Upgrade("battles", row))
	must.Contain(t, string(row["aftermath"]), `"distinctions":["high honours from the commander"]`,
		`"captivity":"is held for ransom"`, `"captivity":"escapes, stripped and beaten"`)
}
