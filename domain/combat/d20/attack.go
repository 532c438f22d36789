package d20

import (
	"fmt"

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

	what   string
	matrix bool
}

// Aim sets up an attack roll with a hand, adding what the fighter's own state brings.
func (b *Action) Aim(f *Fighter, what string, h Hand, modifiers, ac explain.Sum) Attack {
	return Attack{By: f, what: what, AC: ac, Modifiers: h.ToHit.Join(modifiers).Join(f.Form(b.rules)), matrix: b.rules.Matrix}
}

// Form is what a fighter's state adds to their own attacks.
func (f *Fighter) Form(m *rules.Melee) explain.Sum {
	return f.Modifiers(m, func(c rules.Condition) int { return c.ToHit }).Add("heat", f.Heat)
}

// Brace is Aim for a roll made in defence, which gains nothing from what is kept for the next attack.
func (b *Action) Brace(f *Fighter, what string, h Hand, modifiers, ac explain.Sum) Attack {
	spent := f.Clone()
	spent.Attacked(b.rules)
	roll := b.Aim(&spent, what, h, modifiers, ac)
	roll.By = f
	return roll
}

// Exposed is what a fighter's state adds to attacks on them.
func (f *Fighter) Exposed(m *rules.Melee) explain.Sum {
	var sum explain.Sum
	for _, term := range f.Modifiers(m, func(c rules.Condition) int { return c.Exposed }) {
		sum = sum.Add("foe "+term.Label, term.Value)
	}
	return sum
}

// Goal is what the roll must come to with its modifiers. A matrix repeats 20 six times before it goes on to 21.
func (a Attack) Goal() int {
	goal := a.By.THAC0.Total() - a.AC.Total()
	if a.matrix && goal > d20 {
		return max(d20, goal-5)
	}
	return goal
}

// Need is the face that just hits.
func (a Attack) Need() int { return a.Goal() - a.Modifiers.Total() }

// Margin is by how much the roll beat what was needed.
func (a Attack) Margin() int { return a.Face - a.Need() }

// Hits reports whether the roll hit. Except on a matrix, a natural 20 always does, and a natural 1 never.
func (a Attack) Hits() bool {
	if a.matrix {
		return a.Margin() >= 0
	}
	return a.Face == d20 || a.Face > 1 && a.Margin() >= 0
}

// Least is the lowest face that hits, or 21 if none does.
func (a Attack) Least() int {
	if a.matrix {
		return min(max(a.Need(), 1), d20+1)
	}
	return min(max(a.Need(), 2), d20)
}

// Critical reports whether the roll is a critical hit.
func (a Attack) Critical(m *rules.Melee) bool {
	return a.Face >= m.CriticalFace && a.Margin() >= m.CriticalMargin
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

// Swing makes attack rolls together.
func (b *Action) Swing(attacks ...*Attack) {
	questions := make([]ask.Question, len(attacks))
	for i, a := range attacks {
		questions[i] = a.By.Die(a.what, fmt.Sprintf("%d or over", a.Least()), dice.D(d20))
	}
	for i, roll := range b.Ask(questions...) {
		attacks[i].Face = roll.Total()
		b.Tell("%s", attacks[i])
	}
}

// Beats reports whether a roll wins an opposed attack, which goes to the lowest roll that hits.
func (a Attack) Beats(other Attack) bool { return a.Hits() && (!other.Hits() || a.Face < other.Face) }

// Dice are a weapon's damage dice against a fighter.
func (h Hand) Dice(against *Fighter) dice.Expr {
	if Sizes(against.Size, "M") > 0 {
		return h.Weapon.Large
	}
	return h.Weapon.Damage
}

// Most is the greatest damage of an ordinary hit.
func (h Hand) Most(against *Fighter) int {
	d := h.Dice(against)
	return d.Total(d.Count*d.Sides) + h.Damage.Total()
}

// RollDamage works out a blow from one weapon or two.
func (b *Action) RollDamage(f, against *Fighter, rule rules.Damage, hands ...Hand) explain.Sum {
	if rule.Dice == rules.NoDamage {
		return nil
	}
	var questions []ask.Question
	for _, h := range hands {
		d := h.Dice(against)
		if rule.Dice == rules.MaximumDamage {
			d = dice.Expr{Plus: d.Total(d.Count * d.Sides)}
		}
		questions = append(questions, f.Die("damage with the "+h.Weapon.Name, "", d))
	}
	rolls := b.Ask(append(questions, f.Die("extra damage", "", rule.Extra))...)
	var damage explain.Sum
	for i, h := range hands {
		label := h.Weapon.Name
		if rule.Dice == rules.MaximumDamage {
			label += " at its most"
		}
		damage = damage.Join(explain.Of(label, rolls[i].Total()))
		if rule.Dice == rules.DoubleDamage {
			damage = damage.Add("doubled", rolls[i].Total())
		}
		damage = damage.Join(h.Damage).Add("for the pass", rule.Bonus)
	}
	damage = damage.Add("extra", rolls[len(hands)].Total()).Add("Strength again", f.StrengthDamage*count(rule.ExtraStrength))
	if rule.DoubleWhenFull != "" && against.full(b.rules, rule.DoubleWhenFull) {
		damage = damage.Add("doubled on an open wound", damage.Total())
	}
	if rule.Dice == rules.HalfDamage {
		damage = damage.Become("halved", explain.Up(max(damage.Total(), 0), 2))
	}
	return damage.Become("to reach 1", max(damage.Total(), 1))
}

// Hurt takes damage from the defence pool and then from hit points, and returns the hit points lost.
func (b *Action) Hurt(f *Fighter, damage explain.Sum) (blood int) { return b.hurt(f, damage, false) }

// Subdue is Hurt where half the hit points lost, rounded up, are only subdual: they can knock out, but not kill.
func (b *Action) Subdue(f *Fighter, damage explain.Sum) (blood int) { return b.hurt(f, damage, true) }

func (b *Action) hurt(f *Fighter, damage explain.Sum, subdual bool) (blood int) {
	if damage.Total() <= 0 {
		return 0
	}
	absorbed := min(damage.Total(), f.DP)
	blood = damage.Total() - absorbed
	bruises, note := explain.Up(blood, 2)*count(subdual), ""
	if bruises > 0 {
		note = fmt.Sprintf(", %d of it subdual", bruises)
	}
	lasting := max(f.Lasting()-blood+bruises, b.rules.DeadAt)
	f.DP, f.HP = f.DP-absorbed, max(f.HP-blood, b.rules.DeadAt)
	f.Subdual = lasting - f.HP
	b.Tell("Damage: %s%s. %s has %s.", damage, note, f.Name, f.Health())
	switch {
	case lasting <= b.rules.DeadAt:
		b.Kill(f)
	case f.HP <= 0 && f.Fate != Dying && f.Fate != Senseless:
		f.Fate = Senseless
		b.Tell("%s falls senseless.", f.Name)
	}
	return blood
}

// Heal gives hit points back, up to the full figure, and returns how many.
func (b *Action) Heal(f *Fighter, cure explain.Sum) int {
	cure = cure.Become("to stop at full hit points", min(cure.Total(), f.MaxHP-f.HP))
	f.HP += cure.Total()
	f.Subdual = min(f.Subdual, f.MaxHP-f.HP)
	b.Tell("Healing: %s. %s has %s.", cure, f.Name, f.Health())
	b.mend(f, cure.Total())
	return cure.Total()
}

// mend ends the conditions whose damage has now been healed.
func (b *Action) mend(f *Fighter, healed int) {
	for i := len(f.Conditions) - 1; i >= 0; i-- {
		if c := &f.Conditions[i]; c.Blood > healed {
			c.Blood -= healed
		} else if c.Blood > 0 {
			b.Tell("Healed for %s: %s.", f.Name, explain.Lower(b.rules.Condition(c.ID).Name))
			f.Remove(c.ID)
		}
	}
}

// Kill ends a fighter's life.
func (b *Action) Kill(f *Fighter) {
	f.Fate, f.Countdown = Dead, nil
	b.Tell("%s is killed.", f.Name)
}
