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

func TestWoundedHitPointsMayStandBeforeTheirLabel(t *testing.T) {
	must.Equal(t, "after a comma", putLabelsFirst("HD 3, AC 5, 5 of 12 hp"), "HD 3, AC 5, hp 5 of 12")
	must.Equal(t, "after a semicolon", putLabelsFirst("HD 3; 5 out of 12 hp; AC 5"), "HD 3; hp 5 out of 12; AC 5")
}
