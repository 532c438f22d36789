package d20

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Attack is an attack roll: what is needed and, once rolled, what came.
type Attack struct {
	By        *Fighter
	AC        explain.Sum
	Modifiers explain.Sum
	Face      int

	what     string
	onMatrix bool
}

// PrepareAttack sets up an attack roll with a hand, adding what the fighter's own state brings.
func (a *Action) PrepareAttack(f *Fighter, what string, h Hand, modifiers, ac explain.Sum) Attack {
	return a.prepareAttack(f, what, h.ToHit, modifiers, ac)
}

func (a *Action) prepareAttack(f *Fighter, what string, forHand, modifiers, ac explain.Sum) Attack {
	modifiers = f.appendToHitModifiers(a.Room().AppendAll(forHand).AppendAll(modifiers), a.Core)
	return Attack{By: f, what: what, AC: ac, Modifiers: modifiers, onMatrix: a.Core.Matrix}
}

// ToHitModifiers are what conditions and heat add to the fighter's own attacks.
func (f *Fighter) ToHitModifiers(core *rules.D20) explain.Sum {
	return f.appendToHitModifiers(nil, core)
}

func (f *Fighter) appendToHitModifiers(sum explain.Sum, core *rules.D20) explain.Sum {
	return f.appendConditionModifiers(sum, core, func(c *rules.Condition) int { return c.ToHit }).Append("heat", f.Heat)
}

// PrepareDefence sets up a roll made in defence, which gains nothing from a bonus that is kept for the next attack.
func (a *Action) PrepareDefence(f *Fighter, what string, h Hand, modifiers, ac explain.Sum) Attack {
	if !slices.ContainsFunc(f.Conditions, func(c Condition) bool { return c.Rule(a.Core).Ends == rules.EndsAtAttack }) {
		return a.PrepareAttack(f, what, h, modifiers, ac)
	}
	spent := f.Clone()
	spent.SpendAttackBonuses(a.Core)
	roll := a.PrepareAttack(&spent, what, h, modifiers, ac)
	roll.By = f
	return roll
}

// ToBeHitModifiers are what the fighter's conditions add to a foe's attacks: those that leave them defenceless, and the rest.
func (f *Fighter) ToBeHitModifiers(core *rules.D20, foe *Fighter) (defenceless, others explain.Sum) {
	for i := range f.Conditions {
		c := &f.Conditions[i]
		value := c.Rule(core).Exposed * c.Stacks
		switch {
		case value == 0 || !c.CountsAgainst(core, foe):
		case c.HasTrait(core, rules.NoAttacks) || c.HasTrait(core, rules.Buried) || c.HasTrait(core, rules.Prone):
			defenceless = defenceless.Add("foe "+c.Name(core), value)
		default:
			others = others.Add("foe "+c.Name(core), value)
		}
	}
	return defenceless, others
}

// Goal is what the roll must come to with its modifiers. A matrix repeats 20 six times before it goes on to 21.
func (a *Attack) Goal() int {
	goal := a.By.THAC0.Total() - a.AC.Total()
	if a.onMatrix && goal > d20 {
		return max(d20, goal-5)
	}
	return goal
}

// Need is the face that just hits.
func (a *Attack) Need() int { return a.Goal() - a.Modifiers.Total() }

// Margin is by how much the roll beat what was needed.
func (a *Attack) Margin() int { return a.Face - a.Need() }

// Hits reports whether the roll hit. Except on a matrix, a natural 20 always does, and a natural 1 never.
func (a *Attack) Hits() bool {
	if a.onMatrix {
		return a.Margin() >= 0
	}
	return a.Face == d20 || a.Face > 1 && a.Margin() >= 0
}

// LowestHittingFace is the lowest face that hits, or 21 if none does.
func (a *Attack) LowestHittingFace() int {
	if a.onMatrix {
		return min(max(a.Need(), 1), d20+1)
	}
	return min(max(a.Need(), 2), d20)
}

// LowestFaceHittingBy is the lowest face that hits by a margin. It is over 20 if none does.
func (a Attack) LowestFaceHittingBy(margin int) int {
	return max(a.Need()+margin, a.LowestHittingFace())
}

// Critical reports whether the roll is a critical hit.
func (a *Attack) Critical(core *rules.D20) bool {
	return a.Face >= core.CriticalFace && a.Margin() >= core.CriticalMargin
}

func (a Attack) String() string {
	result := "a miss"
	switch {
	case a.Hits() && a.Margin() < 0:
		result = "a natural 20 hits"
	case a.Hits():
		result = fmt.Sprintf("a hit by %d", a.Margin())
	}
	ac := fmt.Sprint(a.AC.Total())
	if len(a.AC) > 1 {
		ac += fmt.Sprintf(" (%s)", a.AC)
	}
	return fmt.Sprintf("%s, %s: %s, needing %d for THAC0 %d against AC %s: %s.", a.By.Name, a.what,
		explain.Of("", a.Face).Join(a.Modifiers), a.Goal(), a.By.THAC0.Total(), ac, result)
}

// RollAttacks makes attack rolls together.
func (a *Action) RollAttacks(attacks ...*Attack) {
	if a.Imagined != nil {
		a.Imagined.dictate(attacks)
		return
	}
	if a.transcript.IsQuiet() {
		for _, attack := range attacks {
			attack.Face = a.transcript.RollQuietly(dice.D(d20))
		}
		return
	}
	questions := make([]ask.Question, len(attacks))
	for i, attack := range attacks {
		questions[i] = attack.By.RollQuestion(attack.what, fmt.Sprintf("%d or over", attack.LowestHittingFace()), dice.D(d20))
	}
	for i, roll := range a.Ask(questions...) {
		attacks[i].Face = roll.Total()
		a.Log("%s", *attacks[i])
	}
}

// Beats reports whether a roll wins an opposed attack, which goes to the lowest roll that hits.
func (a Attack) Beats(other Attack) bool { return a.Hits() && (!other.Hits() || a.Face < other.Face) }
