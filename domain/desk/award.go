package desk

import (
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// UsualSharers lists who shares an award unless the GM names others: the active PCs.
// Those who have only a saga sheet are left out, unless that is all of them.
func (d *Desk) UsualSharers() []entity.ID {
	s := d.current()
	var usual, sagaOnly []entity.ID
	for _, c := range s.Characters.All() {
		switch {
		case c.Kind != roster.PC || s.AsTheyStand(c).Status != roster.Active:
		case s.SagaOnly(c):
			sagaOnly = append(sagaOnly, c.ID)
		default:
			usual = append(usual, c.ID)
		}
	}
	if usual == nil {
		return sagaOnly
	}
	return usual
}

// PreviewAward works out the shares of an award, and changes nothing.
func (d *Desk) PreviewAward(a roster.Award) ([]roster.Share, error) {
	s := d.current()
	places := s.RunningPlaces()
	return a.Shares(func(id entity.ID) *roster.Character { return places.Harmed(s.Characters.Get(id)) }, s.rules)
}

// Award shares out XP and gold, with an entry for each share in the chronicle and, if it has gold, in the ledger.
func (d *Desk) Award(a roster.Award) (shares []roster.Share, err error) {
	err = d.commit(func(tx *draft) (_ string, err error) {
		shares, err = d.PreviewAward(a)
		if err != nil {
			return "", err
		}
		if a.XP.Total() == 0 && a.Gold == 0 {
			return "", entity.Refuse(ErrNothingToDo, "an award needs some XP or gold")
		}
		for _, share := range shares {
			if err := tx.payShare(share, entity.Tidy(a.Why)); err != nil {
				return "", err
			}
		}
		return "Award " + DescribeAmounts(a.TotalXP(tx.rules).Total(), a.Gold), nil
	})
	return shares, err
}

func (tx *draft) payShare(share roster.Share, why string) error {
	c, err := tx.copyCharacter(share.Character)
	if err != nil {
		return err
	}
	xp, gold := share.XP.Total(), share.Gold.Total()
	if xp == 0 && gold == 0 {
		return nil
	}
	c.Receive(share)
	// The working is the GM's alone, since it counts everyone who shares.
	earned := chronicle.Public(chronicle.GainedGold)
	if xp > 0 {
		earned = chronicle.Public(chronicle.EarnedXP).With(chronicle.XP, xp)
	}
	kind := chronicle.Feat
	if gold > 0 {
		earned = earned.With(chronicle.Gold, gold)
		kind = chronicle.Treasure
	}
	entry := chronicle.NewEntry(kind, earned.Labelled(chronicle.Reason, why))
	entry.Gold = gold
	entry.Lines = share.Working(c, tx.rules.Characters)
	tx.addEntryAbout(c, entry)
	return tx.putCharacter(c)
}

// DescribeAmounts names some XP and gold, leaving out either if there is none.
func DescribeAmounts(xp, gold int) string {
	var amounts []string
	if xp > 0 {
		amounts = append(amounts, explain.Number(xp)+" XP")
	}
	if gold > 0 {
		amounts = append(amounts, chronicle.FormatGold(gold))
	}
	return explain.List(amounts, "and")
}

// LevelsDue lists those of some characters whose XP has reached a new level.
func (d *Desk) LevelsDue(among []entity.ID) (due []entity.ID) {
	s := d.current()
	for _, id := range among {
		if c := s.Characters.Get(id); c != nil && c.LevelDue(s.rules.Characters) {
			due = append(due, id)
		}
	}
	return due
}
