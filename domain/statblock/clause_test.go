package statblock

import (
	"testing"

	"muster/domain/must"
)

func TestAOneLetterLabelIsAnAbilityDamageOrAClassByItsPlace(t *testing.T) {
	var read []string
	for _, c := range splitClauses(putLabelsFirst("AC 8; D7; 33 hp; D 1-6; S 8, D 11")) {
		if c.value != "" {
			read = append(read, string(c.field)+"="+c.value)
		}
	}
	must.Equal(t, "the clauses", read, []string{"AC=8", "Class=D7", "HP=33", "Damage=1-6", "Str=8", "Dex=11"})
}
