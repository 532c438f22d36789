package desk

import (
	"cmp"
	"errors"
	"slices"

	"muster/domain/agenda"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
)

// ErrNoSpoils is the kind of a refusal to share the spoils of a fight that has none, or has none left.
var ErrNoSpoils = errors.New("there are no spoils to share")

// Spoils are a duel's or a melee's XP and treasure, itemised.
type Spoils struct {
	Bounties []d20.Bounty
	// Treasure is empty, and Beaten set, if the side that has the spoils lost the fight.
	Treasure roster.Treasure
	Beaten   bool
	// Award shares them among the survivors of the side that has them, the PCs first.
	Award roster.Award
	// Takers says who is given each of the treasure's items. It is the first who shares, unless the GM says otherwise.
	Takers []entity.ID
}

// IsEmpty reports whether there is nothing to give anyone.
func (s Spoils) IsEmpty() bool { return !s.HasAward() && len(s.Takers) == 0 }

// HasAward reports whether there is any XP or gold.
func (s Spoils) HasAward() bool { return s.Award.XP.Total() > 0 || s.Award.Gold > 0 }

// SpoilsOf proposes the spoils of a decided duel or melee, or says why it has none to share.
func (d *Desk) SpoilsOf(id entity.ID) (Spoils, error) {
	s := d.current()
	fight, isD20 := s.GetFight(id).(d20Fight)
	if !isD20 {
		return Spoils{}, combat.ErrGone
	}
	summary, said := s.summary(fight), fight.Belongings().Spoils
	switch {
	case summary.Phase < combat.Over:
		return Spoils{}, entity.Refuse(combat.ErrWrongStage, "%s is not yet decided", summary.Name)
	case said.Settled:
		return Spoils{}, entity.Refuse(ErrNoSpoils, "the spoils of %s are settled already", summary.Name)
	case s.BattleOf(id) != nil:
		return Spoils{}, entity.Refuse(ErrNoSpoils, "%s is part of a battle, whose aftermath gives its XP", summary.Name)
	}
	results := fight.Results()
	sharers := s.sharersAmong(results.Claimants())
	if sharers == nil {
		return Spoils{}, entity.Refuse(ErrNoSpoils, "nobody is left to share the spoils of %s", summary.Name)
	}
	beaten := !results.Drawn && !results.Of(sharers[0]).Won
	if beaten {
		said.Treasure = ""
	}
	treasure, err := roster.ReadTreasure(s.rules, said.Treasure)
	sheetOf := func(who entity.ID) *roster.Character { return s.sheetIn(fight, who) }
	spoils := Spoils{
		Bounties: results.Bounties(fight.Scene(), said, sheetOf, s.rules.Characters), Treasure: treasure, Beaten: beaten,
		Award:  roster.Award{Gold: treasure.Gold.Total(), Why: summary.Name, To: sharers},
		Takers: slices.Repeat(sharers[:1], len(treasure.Items)),
	}
	for _, b := range spoils.Bounties {
		spoils.Award.XP = spoils.Award.XP.Add("for "+b.Name, b.Total())
	}
	return spoils, err
}

// sharersAmong lists those of a side who live and are on the roster, the PCs first.
func (s *state) sharersAmong(side []d20.Result) []entity.ID {
	var pcs, others []entity.ID
	for _, f := range side {
		switch sheet := s.Characters.Get(f.ID); {
		case sheet == nil || sheet.CheckCanShare() != nil || f.Dies():
		case f.Player:
			pcs = append(pcs, f.ID)
		default:
			others = append(others, f.ID)
		}
	}
	return append(pcs, others...)
}

// SetTreasure says what a duel's or a melee's treasure is, at any time until its spoils are settled.
func (d *Desk) SetTreasure(id entity.ID, text string) error {
	return d.editSpoils(id, "Change the treasure", func(s *d20.Spoils) error {
		s.Treasure = entity.Tidy(text)
		_, err := roster.ReadTreasure(d.Rules(), s.Treasure)
		return err
	})
}

// SetBounty gives one of the spoils' bounties the GM's own XP or, for nil, that of the rules again.
func (d *Desk) SetBounty(id, key entity.ID, xp *int) error {
	return d.editSpoils(id, "Change the XP for a foe", func(s *d20.Spoils) error { return s.TypeXP(key, xp) })
}

func (d *Desk) editSpoils(id entity.ID, label string, edit func(*d20.Spoils) error) error {
	return editFight(d, id, label, func(fight d20Fight) error {
		spoils := &fight.Belongings().Spoils
		if spoils.Settled {
			return entity.Refuse(ErrNoSpoils, "those spoils are settled already")
		}
		return edit(spoils)
	})
}

// ShareSpoils gives out spoils that SpoilsOf has proposed, and that the GM may have changed. It works once.
// It first applies the fight's results, if that is still to do.
func (d *Desk) ShareSpoils(id entity.ID, spoils Spoils) (shares []roster.Share, err error) {
	err = d.commit(func(tx *draft) (string, error) {
		if err := d.SettleSpoils(id); err != nil {
			return "", err
		}
		name := tx.FightSummary(id).Name
		if spoils.IsEmpty() {
			return "", entity.Refuse(ErrNoSpoils, "%s earned no XP, and has no treasure", name)
		}
		for i, taker := range spoils.Takers {
			if err := d.GiveItem(taker, spoils.Treasure.Items[i]); err != nil {
				return "", err
			}
		}
		if spoils.HasAward() {
			shares, err = d.Award(spoils.Award)
		}
		tx.logSpoils(id, spoils, shares)
		return "Share the spoils of " + name, err
	})
	return shares, err
}

// logSpoils ends a fight's log with who was given what.
func (tx *draft) logSpoils(id entity.ID, spoils Spoils, shares []roster.Share) {
	entry := combat.LogEntry{Text: "The spoils are shared out.", Round: tx.GetFight(id).(d20Fight).Results().Round}
	if spoils.HasAward() {
		entry.Lines = []string{"XP: " + spoils.Award.TotalXP(tx.rules).String() + "."}
	}
	for _, share := range shares {
		amounts := cmp.Or(DescribeAmounts(share.XP.Total(), share.Gold.Total()), "nothing")
		entry.Lines = append(entry.Lines, tx.NameOf(share.Character)+" gets "+amounts+".")
	}
	for i, taker := range spoils.Takers {
		entry.Lines = append(entry.Lines, tx.NameOf(taker)+" takes the "+spoils.Treasure.Items[i]+".")
	}
	tx.logFight(id, entry)
}

// SettleSpoils closes a fight's spoils with nothing given out. It first applies the fight's results, if that is still to do.
func (d *Desk) SettleSpoils(id entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		if summary := tx.FightSummary(id); summary != nil && summary.Phase == combat.Over {
			if err := d.ApplyFight(id); err != nil {
				return "", err
			}
		}
		// Spoils that nobody is left to share can still be taken off the agenda.
		_, err := d.SpoilsOf(id)
		unclaimed := errors.Is(err, ErrNoSpoils) && tx.FightSummary(id).SpoilsDue
		if err != nil && !unclaimed {
			return "", err
		}
		return "Forgo the spoils", d.editSpoils(id, "", func(s *d20.Spoils) error {
			s.Due = false
			s.Settled = true
			return nil
		})
	})
}

// noteSpoilsDue puts on the agenda the spoils of a fight whose results have just been applied, if a PC has a share in any.
func (d *Desk) noteSpoilsDue(id entity.ID) error {
	spoils, refusal := d.SpoilsOf(id)
	if refusal != nil || spoils.IsEmpty() || d.current().Characters.Get(spoils.Award.To[0]).Kind != roster.PC {
		return nil
	}
	return d.editSpoils(id, "", func(s *d20.Spoils) error {
		s.Due = true
		return nil
	})
}

// unsharedSpoils lists the fights whose spoils wait to be shared.
func (d *Desk) unsharedSpoils() (items agenda.Items) {
	for _, fight := range d.current().Fights() {
		if fight.SpoilsDue {
			items = append(items, agenda.Item{
				Kind: agenda.Spoils, Now: true, About: fight.ID, Who: fight.Name,
				Text: "The spoils of " + fight.Date + " are not yet shared out",
			})
		}
	}
	return items
}
