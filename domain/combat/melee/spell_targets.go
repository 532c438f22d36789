package melee

import (
	"cmp"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// proposeTargets is whom a caster would most likely cast a spell on. No harmful spell is proposed for a friend.
// With care, as Muster's own casters take, a spell at an area is kept from foes who are hand to hand with one.
func (a *action) proposeTargets(caster *Combatant, spell roster.KnownSpell, withCare bool) []*Combatant {
	var likely []*Combatant
	switch {
	case spell.Aim == rules.AtSelf:
		return []*Combatant{caster}
	case spell.Aim == rules.AtAll:
		likely = a.fightersWhere(func(c *Combatant) bool { return c.Fate == "" || c.Fate.IsSpellbound() })
		if slices.ContainsFunc(spell.Steps, func(s rules.EffectStep) bool { return s.Do == rules.DoDispel }) {
			likely = slices.DeleteFunc(likely, func(c *Combatant) bool { return !a.isWorthDispelling(caster, c) })
		}
	case spell.Heals():
		likely = a.patients(caster)
	case spell.Aim == rules.AtFriends:
		likely = movedToFront(a.standing(caster.Side), caster)
	default:
		likely = movedToFront(a.standing(caster.Side.foe()), a.foe)
	}
	casting := a.casting(caster, spell, nil)
	likely = slices.DeleteFunc(likely, func(c *Combatant) bool {
		opponents := a.handToHandWith(c)
		catchesFriend := slices.ContainsFunc(opponents, func(other *Combatant) bool { return other != caster || !spell.Touch })
		switch {
		case a.spellReachRefusal(caster, c, spell, false) != "" || !a.CanAffect(casting, &c.Fighter):
			return true
		case spell.Aim == rules.AtFoes:
			return withCare && (c.HasTrait(a.Core, rules.Sanctuary) || c.HasTrait(a.Core, rules.Invisible))
		}
		return spell.BeforeMelee && len(opponents) > 0 || withCare && spell.Aim == rules.AtArea && catchesFriend
	})
	most := cmp.Or(a.MostTargets(&caster.Fighter, spell), len(likely))
	return likely[:min(most, cmp.Or(spell.Usually, most), len(likely))]
}

// isWorthDispelling reports whether a fighter is a foe who is casting, or is under a spell of the caster's foes.
func (a *action) isWorthDispelling(caster, c *Combatant) bool {
	isFoe := c.Side != caster.Side
	return isFoe && c.Underway != nil || slices.ContainsFunc(c.Conditions, func(has d20.Condition) bool {
		spell, err := a.Rules.Magic.Spell(has.Spell)
		if has.Spell == "" || err != nil {
			return false
		}
		harms := spell.Hostile() || has.Rule(a.Core).ToHit < 0
		return harms != isFoe
	})
}

// patients are those of a caster's side who are hurt: first any who are dying of a Death Move, and then the worst off.
func (m *Melee) patients(caster *Combatant) []*Combatant {
	hurt := m.fightersWhere(func(c *Combatant) bool { return c.Side == caster.Side && c.onField() && (c.HP < c.MaxHP || c.Doomed()) })
	urgency := func(c *Combatant) int {
		switch {
		case c.Fate == d20.Dying:
			return 0
		case c.Fate == "" && 2*c.HP <= c.MaxHP:
			return 1
		case c.Fate != "":
			return 2
		}
		return 3
	}
	slices.SortStableFunc(hurt, func(x, y *Combatant) int {
		return cmp.Or(cmp.Compare(urgency(x), urgency(y)), cmp.Compare(x.HP*y.MaxHP, y.HP*x.MaxHP))
	})
	return hurt
}

// movedToFront returns some fighters with one of them first, if that one is among them.
func movedToFront(fighters []*Combatant, first *Combatant) []*Combatant {
	if i := slices.Index(fighters, first); i > 0 {
		return slices.Concat(fighters[i:i+1], fighters[:i], fighters[i+1:])
	}
	return fighters
}

// handToHandWith lists the standing foes whom a fighter last struck at, or who last struck at the fighter, hand to hand.
func (m *Melee) handToHandWith(c *Combatant) []*Combatant {
	return m.fightersWhere(func(foe *Combatant) bool { return foe.Fate == "" && (foe.CloseWith == c.ID || c.CloseWith == foe.ID) })
}

// Endangered lists those of the actor's side who are not among a spell's targets, but are hand to hand with one.
func (m *Melee) Endangered(targets []entity.ID) []*Combatant {
	isTarget := func(c *Combatant) bool { return slices.Contains(targets, c.ID) }
	return m.fightersWhere(func(c *Combatant) bool {
		return c.Side == m.Actor().Side && c.Fate == "" && !isTarget(c) && slices.ContainsFunc(m.handToHandWith(c), isTarget)
	})
}

// spellReachRefusal says why a spell cannot get from its caster to a fighter, or nothing if it can.
func (m *Melee) spellReachRefusal(caster, c *Combatant, spell roster.KnownSpell, inReach bool) string {
	if spell.Touch && c.Side != caster.Side && !inReach {
		return cmp.Or(planeRefusal(caster, c), m.reachRefusal(caster, c, 0))
	}
	return planeRefusal(caster, c)
}

// hasTargetOutOfReach reports whether the order names a target that the actor's spell reaches only by an overrule.
func (a *action) hasTargetOutOfReach(spell roster.KnownSpell) bool {
	return slices.ContainsFunc(a.order.Targets, func(id entity.ID) bool {
		c := a.Fighter(id)
		return c != nil && a.spellReachRefusal(a.actor, c, spell, false) != ""
	})
}

// aimSpell gives an order to cast the targets that Muster proposes, if it names none, and refuses any that the spell cannot have.
func (a *action) aimSpell(o *Order, spell roster.KnownSpell) error {
	if len(o.Targets) == 0 {
		o.Targets = idsOf(a.proposeTargets(a.actor, spell, false))
	}
	targets, err := a.namedOnField(o.Targets)
	if err != nil {
		return err
	}
	most := a.MostTargets(&a.actor.Fighter, spell)
	switch {
	case len(targets) == 0:
		return d20.Forbid("%s has nobody likely to work on: choose its targets", spell.Title())
	case spell.Aim == rules.AtSelf && (len(targets) > 1 || targets[0] != a.actor):
		return d20.Forbid("%s works only on its caster", spell.Title())
	case most > 0 && d20.CountTargets(spell.Spell, fightersOf(targets)) > most:
		return d20.Forbid("%s takes at most %d, and %d are named", spell.Title(), most, len(targets))
	case spell.Attacks() && targets[0].Side == a.actor.Side:
		return d20.Forbid("%s must be aimed at a foe", spell.Title())
	}
	for _, c := range targets {
		if bar := a.spellReachRefusal(a.actor, c, spell, o.InReach); bar != "" {
			return forbid(spell.Title(), bar)
		}
	}
	return nil
}

// checkTurningTargets refuses an order to turn that names anyone who cannot be turned.
func (a *action) checkTurningTargets(o *Order) error {
	targets, err := a.namedOnField(o.Targets)
	for _, c := range targets {
		if !slices.Contains(a.undeadToTurn(), &c.Fighter) {
			return d20.Forbid("%s is not one of the undead who fight %s", c.Name, a.actor.Name)
		}
	}
	return err
}

// namedOnField finds some fighters, and refuses any who is named twice or is not alive on the field.
func (m *Melee) namedOnField(ids []entity.ID) ([]*Combatant, error) {
	var named []*Combatant
	for _, id := range ids {
		switch c := m.Fighter(id); {
		case c == nil:
			return nil, d20.Forbid("someone who is named is not in %s", m.Name)
		case !c.onField():
			return nil, d20.Forbid("%s is no longer on the field", c.Name)
		case slices.Contains(named, c):
			return nil, d20.Forbid("%s is named twice", c.Name)
		default:
			named = append(named, c)
		}
	}
	return named, nil
}

// bestCasting is whom Muster would cast a spell on, and what that is worth. It takes no spell longer than a round.
func (a *action) bestCasting(spell roster.KnownSpell) (targets []entity.ID, worth float64) {
	likely := a.proposeTargets(a.actor, spell, true)
	if len(likely) == 0 || spell.Segments > segmentsARound {
		return nil, 0
	}
	return idsOf(likely), a.SpellWorth(a.casting(a.actor, spell, likely))
}
