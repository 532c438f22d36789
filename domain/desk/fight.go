package desk

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/roster"
)

// The methods in this file take a fight of any game: a duel, a melee or a skirmish.

// AddFight opens the set-up of a new duel, melee or skirmish.
func (d *Desk) AddFight(game combat.Game, name string) (id entity.ID, err error) {
	err = d.commit(func(tx *draft) (string, error) {
		id = tx.newID()
		var fight combat.Fight
		switch game {
		case combat.SouthSeas:
			fight = duel.New(id, name)
		case combat.SouthSeasMelee:
			fight = melee.NewSouthSeas(id, name)
		case combat.OSRIC:
			fight = melee.New(id, name)
		default:
			fight = skirmish.New(id, name)
		}
		err := tx.putFight(fight)
		return "Set up " + tx.summary(fight).Name, err
	})
	return id, err
}

// RenameFight changes a fight's name.
func (d *Desk) RenameFight(id entity.ID, name string) error {
	return actInFight(d, id, func(tx *draft, fight combat.Fight) (string, error) {
		fight.Rename(name)
		return "Rename the " + tx.summary(fight).Game.Noun(), nil
	})
}

// RemoveFight deletes a fight and its log. Results already applied stay applied.
func (d *Desk) RemoveFight(id entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		summary := tx.FightSummary(id)
		if summary == nil {
			return "", combat.ErrGone
		}
		log, err := d.FightLog(id)
		for _, entry := range log {
			tx.logs.FightLog.Removed = append(tx.logs.FightLog.Removed, entry.ID)
		}
		tx.RemoveFight(id)
		return "Delete " + summary.Name, err
	})
}

// BeginFight fixes a fight's set-up, and plays it as far as it can go without the GM.
func (d *Desk) BeginFight(id entity.ID) error {
	return d.beginIfAllFree(id, func() error { return d.beginFight(id) })
}

func (d *Desk) beginFight(id entity.ID) error {
	return actInFight(d, id, func(tx *draft, fight combat.Fight) (string, error) {
		label := "Begin " + tx.summary(fight).Name
		return label, tx.begin(fight)
	})
}

// begin fixes the set-up of a copy of a fight.
func (s *state) begin(fight combat.Fight) error {
	switch f := fight.(type) {
	case *duel.Duel:
		sides := f.Setup.Sides
		return f.Begin([2]d20.Candidate{s.candidate(sides[0].Character), s.candidate(sides[1].Character)}, s.rules, s.Date())
	case *melee.Melee:
		return f.Begin(s.candidate, s.rules, s.Date())
	}
	return s.beginSkirmish(fight.(*skirmish.Skirmish))
}

// AnswerFight replies to a fight's open questions. It shares an undo step with the action that raised them.
func (d *Desk) AnswerFight(id entity.ID, replies ask.Replies) error {
	return d.playFight(id, replies, func(tx *draft, fight combat.Fight) (string, error) {
		if !fight.Waiting() {
			return "", ErrNoQuestion
		}
		tx.Joins = id
		return fight.UndoLabel(), nil
	})
}

// AnswerFightAndRollRest replies to a fight's open questions, and has Muster roll and choose whatever else
// is asked before the fight needs a plot or an order.
func (d *Desk) AnswerFightAndRollRest(id entity.ID, replies ask.Replies) error {
	return d.withMusterRolling(func() error { return d.AnswerFight(id, replies) })
}

// PlayOutFight has Muster choose and roll for everyone until the fight is decided.
func (d *Desk) PlayOutFight(id entity.ID) error {
	summary := d.current().FightSummary(id)
	if summary == nil {
		return combat.ErrGone
	}
	return d.playOut("Play out the "+summary.Game.Noun(), func() error {
		// A duel's question is answered first, since Muster's own duelists would not be asked it.
		if waiting := d.current().Duels.Get(id); waiting != nil && waiting.Waiting() {
			err := d.AnswerFight(id, nil)
			if err != nil || !d.current().Duels.Get(id).Fighting() {
				return err
			}
		}
		return editFight(d, id, "", combat.Fight.PlayOut)
	})
}

// PlayOutRound has Muster choose and roll for everyone until the round of a melee or skirmish is over.
func (d *Desk) PlayOutRound(id entity.ID) error {
	return d.withMusterRolling(func() error {
		return actInFight(d, id, func(_ *draft, fight combat.Fight) (string, error) {
			switch f := fight.(type) {
			case *melee.Melee:
				return fmt.Sprintf("Play out round %d", f.NextRound()), f.PlayOutRound()
			case *skirmish.Skirmish:
				return "Play the rest of the round", f.PlayOutRound()
			}
			return "", combat.ErrWrongGame
		})
	})
}

// PartFight ends a fight with no winner.
func (d *Desk) PartFight(id entity.ID, why string) error {
	return actInFight(d, id, func(tx *draft, fight combat.Fight) (string, error) {
		game := tx.summary(fight).Game
		if game == combat.SouthSeas {
			return "Part the duelists", fight.Part(why)
		}
		return "End the " + game.Noun(), fight.Part(why)
	})
}

// QuitFight has a fighter in a duel or melee yield or flee.
func (d *Desk) QuitFight(id, who entity.ID, fate d20.Fate) error {
	return actInFight(d, id, func(tx *draft, fight d20Fight) (string, error) {
		if tx.summary(fight).Game == combat.SouthSeas {
			return "End the duel", fight.Quit(who, fate)
		}
		return "Take " + tx.NameOf(who) + " out of the fight", fight.Quit(who, fate)
	})
}

// OverruleFighter sets the figures and conditions of a fighter in a duel or melee.
func (d *Desk) OverruleFighter(id, who entity.ID, ruling d20.Ruling, why string) error {
	return actInFight(d, id, func(tx *draft, fight d20Fight) (string, error) {
		if err := tx.checkMayRise(id, who); err != nil && ruling.Rise {
			return "", err
		}
		if tx.summary(fight).Game == combat.SouthSeas {
			return "Overrule a duelist", fight.Overrule(who, ruling, why)
		}
		return "Overrule a fighter", fight.Overrule(who, ruling, why)
	})
}

// AddEffect puts an effect of the GM's own on some fighters in a duel or melee, for so many rounds.
func (d *Desk) AddEffect(id entity.ID, effect d20.OwnEffect, rounds int, on ...entity.ID) error {
	return editFight(d, id, "Add an effect", func(fight d20Fight) error { return fight.AddEffect(effect, rounds, on) })
}

// Slay has the victors of a duel or melee put to death someone who is at their mercy.
func (d *Desk) Slay(id, who entity.ID) error {
	return editFight(d, id, "Put "+d.current().NameOf(who)+" to death", func(fight d20Fight) error { return fight.Slay(who) })
}

// Unaided lists those who will die when the results of a decided duel or melee are applied, unless the GM spares them.
func (d *Desk) Unaided(id entity.ID) []*d20.Fighter {
	fight, isD20 := d.current().GetFight(id).(d20Fight)
	if !isD20 || d.current().FightSummary(id).Phase != combat.Over {
		return nil
	}
	return fight.Unaided()
}

// SpareDying says whether someone left dying at the end of a duel or melee is saved.
func (d *Desk) SpareDying(id, who entity.ID, saved bool) error {
	label := "Decide the fate of " + d.current().NameOf(who)
	return editFight(d, id, label, func(fight d20Fight) error { return fight.SpareDying(who, saved) })
}

// d20Fight is a duel or a melee.
type d20Fight interface {
	combat.Fight
	Quit(who entity.ID, fate d20.Fate) error
	Overrule(who entity.ID, ruling d20.Ruling, why string) error
	AddEffect(effect d20.OwnEffect, rounds int, on []entity.ID) error
	Slay(who entity.ID) error
	Unaided() []*d20.Fighter
	SpareDying(who entity.ID, saved bool) error
	Results() d20.Results
	Running() bool
	Follow(outside func(entity.ID) *roster.Character) (changed bool)
	SettleWounds(character entity.ID)
	Scene() d20.Scene
	Belongings() *d20.Belongings
	PassesSeen() []d20.PassUse
	// NameOf is empty for a character who was never in the fight.
	NameOf(entity.ID) string
}
