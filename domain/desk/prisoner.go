package desk

import (
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/roster"
)

// PrisonerFate is what becomes of a prisoner.
type PrisonerFate string

// The fates of a prisoner.
const (
	Released      PrisonerFate = "released"
	HeldForRansom PrisonerFate = "held"
	LockedAway    PrisonerFate = "locked-away"
	PutToDeath    PrisonerFate = "put-to-death"
)

// prisonerFates has each fate's label, and the status that it leaves.
var prisonerFates = map[PrisonerFate]struct {
	label  string
	status roster.Status
}{
	Released:      {"Goes free", roster.Active},
	HeldForRansom: {"Is held for ransom", roster.Captive},
	LockedAway:    {"Is locked away, and leaves play", roster.Retired},
	PutToDeath:    {"Is put to death", roster.Dead},
}

// PrisonerFates lists the fates, mildest first.
func PrisonerFates() []PrisonerFate {
	return []PrisonerFate{Released, HeldForRansom, LockedAway, PutToDeath}
}

// Label is the fate as the GM reads it.
func (f PrisonerFate) Label() string { return prisonerFates[f].label }

// SettlePrisoner decides what becomes of a captive. The ransom is what they are held for or, if they go free, what the captor is paid.
func (d *Desk) SettlePrisoner(id entity.ID, fate PrisonerFate, ransom int, captor entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		c, err := tx.copyCharacter(id)
		err = entity.FirstError(err,
			entity.CheckOneOf("a prisoner's fate", fate, PrisonerFates()...),
			entity.CheckRange("the ransom", ransom, 0, roster.MaxXPOrGold))
		switch {
		case err != nil:
			return "", err
		case c.Status != roster.Captive:
			return "", entity.Refuse(ErrNotEligible, "%s is not a prisoner", c.Name)
		case ransom == 0 && fate == HeldForRansom:
			return "", entity.Refuse(ErrNothingToDo, "say what ransom %s is held for", c.Name)
		case ransom > 0 && (fate == LockedAway || fate == PutToDeath):
			return "", entity.Refuse(ErrNotEligible, "no ransom is paid for someone who neither goes free nor is held for one")
		case ransom > 0 && fate == Released && captor == 0:
			return "", entity.Refuse(ErrNotEligible, "say who is paid the ransom")
		}
		c.Status = prisonerFates[fate].status
		c.Ransom = ransom
		decided := chronicle.Public(chronicle.MetFate).About(string(fate)).With(chronicle.Gold, ransom)
		tx.addEntryAbout(c, chronicle.NewEntry(chronicle.Fighting, decided))
		err = tx.putCharacter(c)
		if err == nil && fate == Released && ransom > 0 {
			err = d.AdjustGold(captor, chronicle.Ransom, ransom, "the ransom of "+c.Name)
		}
		return "Decide the fate of " + c.Name, err
	})
}
