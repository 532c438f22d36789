package rulebook

import (
	"testing"

	"muster/domain/entity"
	"muster/domain/must"
)

const unsoundRules = `[[characters.classes]]
id = "fighter"
hp_later = 500

[[characters.classes]]
id = "sea-dog"
name = "Sea dog"
like = "fighter"
thac0 = [{ from = -9, value = 20 }, { from = -5, value = 19 }]

[dueling]
guess = 3
initiative_die = 1
`

func typed(e Entry, text string) *Value {
	v := e.Value.Clone()
	v.SetInlineText(text)
	return v
}

func TestStoredFaultsAreKeptAsTypedButNotPlayedBy(t *testing.T) {
	_, _, err := standardBook().WithHouseRules(unsoundRules)
	must.Fail(t, err, entity.ErrOutOfRange)

	b := must.Have(standardBook().WithStoredHouseRules(unsoundRules))
	r := b.Rules()
	must.Equal(t, "the number of faults", len(r.Faults), 4)
	must.Equal(t, "the initiative die", r.Duel.InitiativeDie, 10)
	must.Equal(t, "a sound house rule", r.Duel.Guess, 3)
	must.Equal(t, "a fighter's later hit points", must.Have(r.Characters.Class("fighter")).HPLater, 3)
	must.Equal(t, "a barbarian's", must.Have(r.Characters.Class("barbarian")).HPLater, 3)
	must.Equal(t, "a sea dog's THAC0", must.Have(r.Characters.Class("sea-dog")).THAC0.At(1), 19)
	must.Contain(t, b.TOML(nil), "initiative_die = 1\n", "hp_later = 500", "from = -9")
	must.Equal(t, "a figure's faults", b.Faults(entry(t, b, "Initiative die")),
		[]string{"It must be from 2 to 100, not 1. Muster plays by 10."})
	must.Equal(t, "a row's faults", b.Faults(entry(t, b, "Fighter")),
		[]string{"Hit points after that: it must be from 0 to 100, not 500. Muster plays by 3."})
	must.Equal(t, "the last of the changes", b.FaultsFirst(b.Changes())[3].Title, "Right guess")
}

func TestAStoredFaultStandsInTheWayOfNoOtherChange(t *testing.T) {
	b := must.Have(standardBook().WithStoredHouseRules(unsoundRules))
	guess, die := entry(t, b, "Right guess"), entry(t, b, "Initiative die")
	b = must.Have(b.Put(guess, typed(guess, "4")))
	b = with(t, b, "[schools]\nfee = 50")
	must.Contain(t, b.TOML(nil), "guess = 4", "fee = 50", "initiative_die = 1\n")

	_, err := b.Put(die, typed(die, "0"))
	must.Fail(t, err, entity.ErrOutOfRange)
	must.Tell(t, err, "Initiative die: it must be from 2 to 100, not 0")
	b = must.Have(b.Put(die, typed(die, "8")))
	must.Equal(t, "the mended die", b.Rules().Duel.InitiativeDie, 8)
	must.Equal(t, "the faults left", len(b.Rules().Faults), 3)
}
