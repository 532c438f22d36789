package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// spellMoves has a move for each spell that the actor can cast, and for each attack that one of them gives.
func (a *action) spellMoves() []move {
	var moves []move
	for _, spell := range a.castableSpells() {
		moves = append(moves, a.castMove(spell))
	}
	for _, c := range a.actor.Conditions {
		if c.Spell == "" {
			continue
		}
		if spell, err := a.spellOf(a.actor, c.Spell, c.CasterLevel); err == nil && spell.Attacks() {
			moves = append(moves, a.spellAttackMove(spell))
		}
	}
	return moves
}

// castableSpells are the actor's own and, if the GM overrules, whichever the order names.
func (a *action) castableSpells() []roster.KnownSpell {
	spells := a.actor.Spells(a.Rules)
	if a.order.Move != Cast || !a.order.Overruled {
		return spells
	}
	named, err := a.actor.Craft.Find(a.Rules.Magic, a.order.Item)
	if err != nil || slices.ContainsFunc(spells, func(s roster.KnownSpell) bool { return s.Name == named.Name }) {
		return spells
	}
	// It is as from a scroll or a wand, and so takes no slot.
	borrowed := a.actor.Craft.AsCast(named, a.actor.Level)
	borrowed.Left = 0
	return append(spells, borrowed)
}

// spellOf is a spell that a fighter has begun or cast, at some level.
func (m *Melee) spellOf(c *Combatant, name string, level int) (roster.KnownSpell, error) {
	rule, err := m.Rules.Magic.Spell(name)
	if err != nil {
		return roster.KnownSpell{}, err
	}
	spell := c.Craft.AsCast(rule, c.Level)
	spell.CasterLevel = level
	return spell, nil
}

// orderedSpell is the proper name of the spell that the order names. It refuses one that the actor does not have.
func (a *action) orderedSpell() (string, error) {
	if a.order.Item == "" {
		return "", d20.Forbid("say which spell")
	}
	spell, err := a.actor.Craft.Find(a.Rules.Magic, a.order.Item)
	if err != nil {
		return "", err
	}
	if a.order.Move == Cast && !slices.ContainsFunc(a.castableSpells(), func(s roster.KnownSpell) bool { return s.Name == spell.Name }) {
		return "", entity.Refuse(ErrNeedsOverrule, "%s does not have the spell %s", a.actor.Name, spell.Name)
	}
	return spell.Name, nil
}

func (a *action) castMove(spell roster.KnownSpell) move {
	actor := a.actor
	m := move{Choice: Choice{Move: Cast, Item: spell.Name, Label: spell.Name, Spell: &spell}, cost: wholeTurn}
	m.hostile = spell.Hostile()
	m.Bar = cmp.Or(
		barIf(actor.HasTrait(a.Core, rules.Silenced), "No spell can be spoken in silence."),
		a.holdingRefusal(),
		barIf(!actor.CanAct(a.Core) && spell.Segments > 1, "It takes longer than the moment that is left."),
	)
	m.needsOverrule = spell.NoSlot()
	m.play = func(*d20.Blow) {
		actor.RemoveCondition(d20.Weightless)
		a.SpendSlot(&actor.Fighter, spell)
		a.beginSpell(spell)
	}
	return m
}

// describeSpell gives a spell's choice its note, the targets that Muster proposes, and its worth on them.
func (a *action) describeSpell(choice *Choice) {
	spell := *choice.Spell
	choice.Note = fmt.Sprintf("%s; %s", a.DescribeSpell(&a.actor.Fighter, spell), explain.Count(spell.Segments, "segment", "segments"))
	choice.MostTargets = a.MostTargets(&a.actor.Fighter, spell)
	targets := a.proposeTargets(a.actor, spell, false)
	choice.Targets = idsOf(targets)
	choice.Worth = a.SpellWorth(a.casting(a.actor, spell, targets))
}

func (a *action) casting(caster *Combatant, spell roster.KnownSpell, targets []*Combatant) d20.Casting {
	return d20.Casting{Spell: spell, By: &caster.Fighter, Targets: fightersOf(targets), Friends: a.IDsOn(caster.Side)}
}

// takeEffect has a spell do its work on those of its targets who are still there, and makes any attack that it gives.
func (a *action) takeEffect(caster *Combatant, spell roster.KnownSpell, ids []entity.ID) {
	var targets []*Combatant
	for _, id := range ids {
		if c := a.Fighter(id); c.onField() && planeRefusal(caster, c) == "" {
			targets = append(targets, c)
		}
	}
	a.Cast(a.casting(caster, spell, targets))
	if spell.Attacks() && len(targets) > 0 {
		cast := a.Headline
		b := a.SpellBlow(&caster.Fighter, spell)
		b.At = &targets[0].Fighter
		a.StrikeWithSpell(&b, spell)
		a.SetHeadline(slices.Concat(cast, a.Headline)...)
	}
}

// spellAttackMove is a further attack with a spell that the actor has cast.
func (a *action) spellAttackMove(spell roster.KnownSpell) move {
	b := a.SpellBlow(&a.actor.Fighter, spell)
	m := a.damageMove(SpellAttack, "Attack with the "+b.Weapon.Name, "", wholeTurn, b)
	m.Item = spell.Name
	m.touches = spell.Touch
	m.Note = b.Weapon.Damage.String()
	m.play = func(b *d20.Blow) { a.StrikeWithSpell(b, spell) }
	return m
}

// turningMoves is the turning of undead, for an actor who can and has any for foes.
func (a *action) turningMoves() []move {
	actor, table := a.actor, &a.Rules.Magic.Turning
	if actor.Craft.TurnsAs == 0 {
		return nil
	}
	undead := a.undeadToTurn()
	if len(undead) == 0 {
		return nil
	}
	choice := Choice{Move: TurnUndead, Label: "Turn undead", Note: actor.DescribeTurning(table, undead)}
	m := move{Choice: choice, cost: wholeTurn, hostile: true}
	m.needsOverrule = barIf(actor.HasTurned, "%s has tried once in this fight.", actor.Name)
	for _, u := range undead {
		// Muster never chooses it for someone who is marked as casting no spells.
		if actor.TurningNeeds(table, u) != rules.NotTurned && !actor.Craft.CastsNone {
			m.worth += float64(u.HP)
		}
	}
	m.play = func(*d20.Blow) {
		actor.HasTurned = true
		a.TurnUndead(&actor.Fighter, undead)
	}
	return []move{m}
}

// undeadToTurn are the foes who can be turned: all of them, unless an order to turn names some.
func (a *action) undeadToTurn() []*d20.Fighter {
	picks := a.order.Move == TurnUndead && len(a.order.Targets) > 0
	return fightersOf(slices.DeleteFunc(a.standing(a.actor.Side.foe()), func(c *Combatant) bool {
		return c.TurningType(&a.Rules.Magic.Turning) == 0 || picks && !slices.Contains(a.order.Targets, c.ID)
	}))
}

// endFragileSpells ends the actor's concentration, sanctuary and invisibility, as far as a move breaks them.
// A move with an attack roll ends the last two by itself.
func (a *action) endFragileSpells(m *move) {
	actor := a.actor
	if m.hostile {
		actor.SpendAttackBonuses(a.Core)
	}
	if m.Move != SpellAttack && m.Move != Pass && m.Move != Wait {
		a.endConcentration(actor)
	}
}

func (a *action) endConcentration(c *Combatant) {
	if held := c.ConditionWithTrait(a.Core, rules.Concentration); held != nil {
		a.EndCondition(&c.Fighter, held.ID)
	}
}

func fightersOf(combatants []*Combatant) (fighters []*d20.Fighter) {
	for _, c := range combatants {
		fighters = append(fighters, &c.Fighter)
	}
	return fighters
}

func idsOf(combatants []*Combatant) (ids []entity.ID) {
	for _, c := range combatants {
		ids = append(ids, c.ID)
	}
	return ids
}
