package battle

import (
	"cmp"
	"fmt"
	"strings"

	"muster/domain/army"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

const maxTally = 10_000

func (b *Battle) overrule(e Entry) error {
	e.Kind = OverruleEntry
	b.record(e)
	return entity.CheckText("a note", e.Note)
}

// changes collects what an overrule alters, for the log.
type changes []string

// setAndList sets a field, and lists the change if it is one.
func setAndList[T comparable](c *changes, what string, field *T, to T) {
	if *field != to {
		*c = append(*c, fmt.Sprintf("%s from %v to %v", what, *field, to))
		*field = to
	}
}

func (b *Battle) overruleFigures(whose string, c changes, why string, events ...event.Event) error {
	if len(c) == 0 {
		return ErrNoChange
	}
	line := explain.Sentence(strings.Join(c, ", "))
	text := "The GM overrules the figures of " + whose + "."
	return b.overrule(Entry{Text: text, Lines: []string{line}, Note: why, Events: events})
}

// OverruleSide sets a side's AP and morale. AP taken to zero ends the day,
// and AP given back to a destroyed side reopens it.
func (b *Battle) OverruleSide(s Side, ap int, demoralised bool, why string) error {
	if err := entity.FirstError(b.expectIdle(Fighting), entity.CheckRange("AP", ap, 0, army.MaxAP)); err != nil {
		return err
	}
	side := &b.State.Sides[s]
	var c changes
	setAndList(&c, "AP", &side.AP, ap)
	setAndList(&c, "demoralised", &side.Demoralised, demoralised)
	if gift := side.AP - side.DawnAP; gift > 0 {
		side.DawnAP += gift
		side.Reinforced += gift
	}
	if b.State.Ending == destroyed {
		b.State.Outcome, b.State.Ending = Ongoing, ""
		if b.State.Turn >= b.Rules.TurnsADay {
			b.State.Outcome = Nightfall
		}
	}
	b.State.endIfDestroyed()
	return b.overruleFigures(b.ArmyName(s), c, why)
}

// HeroRuling is the GM's word on a character.
type HeroRuling struct {
	Condition             Condition
	Stance                Stance
	Support               bool
	HP, DP, Foes, Honours int
}

// Ruling is the ruling that would leave the character as they are.
func (h *Hero) Ruling() HeroRuling {
	return HeroRuling{h.Condition, h.Stance, h.Role == Support, h.HP, h.DP, h.Foes, h.Honours}
}

// conditionEvents has what the players are told when the GM, or something outside the battle, changes a character's condition.
var conditionEvents = map[Condition]event.Kind{
	Present: Rejoined, deserted: Deserted, Captured: WasCaptured, Killed: WasKilled, down: WentDown, absent: WentAway,
}

// OverruleHero sets a character's figures, whatever the rules say. Someone brought back
// from the dead has at least 1 hit point.
func (b *Battle) OverruleHero(id entity.ID, to HeroRuling, why string) error {
	h, err := b.findHero(id)
	if err != nil {
		return err
	}
	outElsewhere := h.OwnCondition != ""
	if outElsewhere && (to.Condition != h.Condition || to.HP != h.HP) {
		return h.errOutElsewhere()
	}
	if err := entity.FirstError(
		b.expectPhase(Fighting, InAftermath),
		entity.CheckOneOf("the condition", cmp.Or(h.OwnCondition, to.Condition), Conditions()...),
		entity.CheckOneOf("a stance", to.Stance, Stances()...),
		entity.CheckRange("hit points", to.HP, 0, h.MaxHP),
		entity.CheckRange("the defence pool", to.DP, 0, h.MaxDP),
		entity.CheckRange("foes", to.Foes, 0, maxTally),
		entity.CheckRange("honours", to.Honours, 0, 100),
	); err != nil {
		return err
	}
	if !outElsewhere {
		to.HP = max(to.HP, 1)
	}
	if to.Condition == Killed {
		to.HP = 0
	}
	role := h.Role
	switch {
	case to.Support:
		role = Support
	case b.State.Sides[h.Side].Leader == id:
		role = Leader
	case role == Support:
		role = Fighter
	}
	var events []event.Event
	if to.Condition != h.Condition {
		events = append(events, h.deed(conditionEvents[to.Condition], nil))
	}
	var c changes
	setAndList(&c, "condition", &h.Condition, to.Condition)
	setAndList(&c, "role", &h.Role, role)
	setAndList(&c, "stance", &h.Stance, to.Stance)
	setAndList(&c, "hit points", &h.HP, to.HP)
	setAndList(&c, "defence pool", &h.DP, to.DP)
	setAndList(&c, "foes", &h.Foes, to.Foes)
	setAndList(&c, "honours", &h.Honours, to.Honours)
	h.LastEvent = "overruled by the GM"
	return b.overruleFigures(h.Name, c, why, events...)
}

// OverruleLeader puts anyone in command of a side, or nobody if c is nil.
func (b *Battle) OverruleLeader(s Side, c *roster.Character, r *rules.Characters, why string) error {
	if err := b.expectPhase(Fighting); err != nil {
		return err
	}
	if c == nil {
		b.promote(s, 0)
	} else {
		h := b.Hero(c.ID)
		switch {
		case h == nil && c.CheckCanFight() != nil:
			return fmt.Errorf("%w, and cannot take command", c.CheckCanFight())
		case h != nil && h.Side != s:
			return entity.Refuse(ErrForbidden, "%s is on the other side", h.Name)
		case h != nil && h.Condition != Present:
			return h.errOutOfBattle()
		}
		b.appoint(s, c, r)
	}
	text := fmt.Sprintf("The GM rules that %s leads %s.", b.leaderName(s), b.ArmyName(s))
	return b.overrule(Entry{Text: text, Note: why, Events: b.changeOfCommand(s)})
}

// OverruleOutcome ends the day as the GM says, or has the fighting go on.
func (b *Battle) OverruleOutcome(o Outcome, why string) error {
	if err := entity.FirstError(b.expectIdle(Fighting), entity.CheckOneOf("the outcome", o, Outcomes()...)); err != nil {
		return err
	}
	s := &b.State
	switch {
	case o == s.Outcome:
		return ErrNoChange
	case o == Ongoing && min(s.Sides[Attacker].AP, s.Sides[Defender].AP) == 0:
		return entity.Refuse(ErrForbidden, "a side with no AP cannot fight on: overrule its AP instead")
	case o == Ongoing || o == Nightfall:
		s.Outcome, s.Ending = o, ""
		s.Deadlocks = 0
	default:
		s.Outcome, s.Ending = o, ruled
	}
	return b.overrule(Entry{Text: "The GM rules on the outcome: " + b.Verdict(), Note: why})
}
