package randomplay

import (
	"errors"

	"muster/domain/battle"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/desk"
	"muster/domain/report"
)

// Printouts composes everything that can be printed of a campaign, in the GM's copy or the players'.
func Printouts(d *desk.Desk, audience report.Copy) (all []report.Document, err error) {
	c := d.Campaign()
	add := func(doc report.Document, failure error) {
		if errors.Is(failure, report.ErrNothingToPrint) {
			return
		}
		all = append(all, doc)
		err = errors.Join(err, failure)
	}
	for _, who := range c.Characters.All() {
		add(report.Character(d.Pupil(who.ID), d.Combatant(who.ID), d.Duelist(who.ID), audience))
		add(report.Training(d.Pupil(who.ID), audience))
	}
	for _, sheet := range c.SagaSheets.All() {
		add(report.SagaSheet(c, sheet, d.Rules().Saga, audience))
	}
	for _, a := range c.Armies.All() {
		add(report.Army(c.Force(a.ID), d.Rules(), c.Date(), audience), nil)
		add(report.War(c, a.ID, audience))
	}
	for _, b := range c.Battles.Where(func(b *battle.Battle) bool { return b.Phase != battle.Planning }) {
		log, failure := d.BattleLog(b.ID)
		if failure != nil {
			return nil, failure
		}
		add(report.Battle(b, log, audience))
	}
	for _, f := range c.Fights() {
		switch log, failure := d.FightLog(f.ID); {
		case failure != nil:
			return nil, failure
		case f.Phase == combat.Planning:
		case f.Game.IsMelee():
			add(report.Melee(c.Melees.Get(f.ID), log, audience))
		case f.Game == combat.Saga:
			add(report.Skirmish(c.Skirmishes.Get(f.ID), log, audience))
		default:
			add(report.Duel(c.Duels.Get(f.ID), log, audience))
		}
	}
	add(report.PartyTraining(c, d.Party()))
	add(report.PartyBoard(d.Party(), audience))
	add(report.Recap(d, chronicle.Span{}, audience))
	return all, err
}
