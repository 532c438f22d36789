package randomplay

import (
	"errors"
	"fmt"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/combat/skirmish"
	"muster/domain/desk"
	"muster/domain/roster"
)

// CheckOnePlace names every army and character that is in two places at once.
// A battle's character may also be in one duel or melee.
func CheckOnePlace(d *desk.Desk) error {
	c := d.Campaign()
	var f faults
	for _, a := range c.Armies.All() {
		places := d.Whereabouts(a.ID)
		f.addIf(len(places) > 1, "%s is in %s", a.Name, combat.NameRunning(places...))
	}
	for _, sheet := range c.Characters.All() {
		places := d.Whereabouts(sheet.ID)
		heroFighting := len(places) == 2 && places[0].IsBattle() && !places[1].IsBattle() && c.Skirmishes.Get(places[1].ID) == nil
		f.addIf(len(places) > 1 && !heroFighting, "%s is in %s", sheet.Name, combat.NameRunning(places...))
	}
	return errors.Join(f...)
}

// CheckFigures names every headcount and every character's health that is impossible, or that differs from place to place.
func CheckFigures(d *desk.Desk) error {
	c := d.Campaign()
	var f faults
	for _, u := range c.Units.All() {
		f.addIf(min(u.Present, u.Wounded) < 0 || u.Present+u.Wounded > u.Full, "the unit %+v does not add up", *u)
	}
	for _, sheet := range c.Characters.All() {
		f.addIf(sheet.HP > sheet.MaxHP, "%s has more than full hit points", sheet.Name)
		f.addIf(sheet.MortallyHurt(d.Rules()) && sheet.Status != roster.Dead, "%s lives at %d hp", sheet.Name, sheet.HP)
	}
	for _, place := range c.RunningPlaces() {
		switch p := place.(type) {
		case *battle.Battle:
			f.checkBattle(c, p)
		case *duel.Duel:
			f.checkFighters(c, p.Name, p.Results())
		case *melee.Melee:
			f.checkFighters(c, p.Name, p.Results())
		case *skirmish.Skirmish:
			for _, fighter := range p.State.Fighters {
				status := c.Characters.Get(fighter.ID).Status
				f.addIf(status != roster.Active && p.OutOfAction(fighter) == "", "%s is %s, and fights on", fighter.Name, status)
			}
		}
	}
	return errors.Join(f...)
}

type faults []error

func (f *faults) addIf(holds bool, format string, args ...any) {
	if holds {
		*f = append(*f, fmt.Errorf(format, args...))
	}
}

func (f *faults) checkBattle(c *campaign.Campaign, b *battle.Battle) {
	for _, side := range battle.Sides() {
		for _, t := range b.Casualties(side).Troops {
			if u := c.Units.Get(t.Unit); u != nil {
				f.addIf(t.Lost() > u.Present, "%s loses %d of its %d men in %s", u.Name, t.Lost(), u.Present, b.Name)
			}
		}
	}
	for _, h := range b.State.Heroes {
		now := c.AsTheyStand(c.Characters.Get(h.ID))
		f.addIf((now.Status == roster.Dead) != (h.Condition == battle.Killed), "%s is %s, but %s in %s",
			h.Name, now.Status, h.Condition, b.Name)
		f.addIf(h.Condition == battle.Present && (now.CheckCanFight() != nil || h.HP != now.HP),
			"%s is %s with %d hp, but fights in %s with %d", h.Name, now.Status, now.HP, b.Name, h.HP)
	}
}

func (f *faults) checkFighters(c *campaign.Campaign, fight string, results d20.Results) {
	for _, fighter := range results.Fighters {
		sheet := c.Characters.Get(fighter.ID)
		if sheet == nil {
			// A foe from the Bestiary has no sheet to differ from.
			continue
		}
		now := c.AsTheyStand(sheet)
		f.addIf((now.Status == roster.Dead) != (fighter.Fate == d20.Dead), "%s is %s, but %q in %s",
			now.Name, now.Status, fighter.Fate, fight)
		f.addIf(fighter.Fate == "" && (now.CheckCanFight() != nil || fighter.HP != now.HP),
			"%s is %s with %d hp, but fights in %s with %d", now.Name, now.Status, now.HP, fight, fighter.HP)
	}
}
