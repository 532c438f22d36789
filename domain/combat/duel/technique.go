package duel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/rules"
)

// TechniqueRefusal says why a side cannot declare a technique, or nothing if it can.
func (d *Duel) TechniqueRefusal(s Side, t rules.Technique) error {
	f, foe := d.pair(s)
	if !slices.Contains(f.Techniques, t.Name) {
		return d20.Forbid("%s has not mastered %s, or has let it lapse", f.Name, t.Name)
	}
	if needsOpenGround(t) {
		return d20.Forbid("%s needs open ground, and the plot keeps two duelists face to face", t.Name)
	}
	if why := cmp.Or(f.TechniqueRefusal(d.Rules, t, &foe.Fighter), f.PassiveRefusal(t)); why != "" {
		return d20.Forbid("%s", strings.TrimSuffix(why, "."))
	}
	return nil
}

// Strikes lists the techniques that a side could make now in place of a normal attack.
func (d *Duel) Strikes(s Side) []rules.Technique {
	return slices.DeleteFunc(d.Fighter(s).KnownTechniques(d.Rules), func(t rules.Technique) bool {
		return !isStrike(t) || d.TechniqueRefusal(s, t) != nil
	})
}

// needsOpenGround reports whether a technique is for getting about, for which the plot has no room.
func needsOpenGround(t rules.Technique) bool {
	travels := []rules.TechniqueUse{rules.UseLeap, rules.UseSwoop, rules.UseBlink, rules.UseStealth}
	return slices.Contains(travels, t.Use) || t.Use == rules.UseStance && t.AC == 0
}

// kungFuWarnings name the techniques that a fighter will be without on the plot, as they are armed and armoured.
func kungFuWarnings(f *d20.Fighter, r *rules.Fight) []string {
	var warnings, needGround []string
	for _, t := range f.KnownTechniques(r) {
		if needsOpenGround(t) {
			needGround = append(needGround, t.Name)
		} else if why := f.TechniqueRefusal(r, t, nil); why != "" {
			warnings = append(warnings, why)
		}
	}
	if needGround != nil {
		warnings = append(warnings, fmt.Sprintf("With no open ground, %s will be without %s.", f.Name, explain.List(needGround, "and")))
	}
	return warnings
}

// declaredTechnique is the technique that the duelist has declared; the zero Technique if none.
func (f *Duelist) declaredTechnique(r *rules.Fight) rules.Technique {
	if f.Declared.Technique == "" {
		return rules.Technique{}
	}
	t, _ := r.KungFu.Technique(f.Declared.Technique)
	return t
}

// isStrike reports whether a technique takes the place of the plot's normal attack.
func isStrike(t rules.Technique) bool { return t.Use != "" && t.Use != rules.UseStance }

// strikesWith reports whether a plot lets the duelist make a declared strike of some use.
func (f *Duelist) strikesWith(r *rules.Fight, use rules.TechniqueUse, p Plot) bool {
	return f.Declared.Technique != "" && f.declaredTechnique(r).Use == use && cmp.Or(p.Attack, PlainAttack) == PlainAttack
}

// strikesInPairs reports whether a technique gives the duelist a second attack, as with two weapons.
func (f *Duelist) strikesInPairs(r *rules.Fight, p Plot) bool {
	return f.strikesWith(r, rules.UsePaired, p)
}

// busyAllRound reports whether what the duelist has declared takes the whole round, with no attack roll and no defence.
func (f *Duelist) busyAllRound(r *rules.Fight) bool {
	if f.Declared.Technique == "" {
		return f.Declared.Stunt.TakesWholeRound()
	}
	t := f.declaredTechnique(r)
	return f.Declared.Stunt.TakesWholeRound() || t.Name != "" && !isStrike(t)
}

// takeDeclaredStance spends the round on a technique that is not a strike, and reports whether there was one.
func (a *action) takeDeclaredStance(f *Duelist) bool {
	if f.Declared.Technique == "" {
		return false
	}
	t := f.declaredTechnique(a.Rules)
	if t.Name == "" || isStrike(t) {
		return false
	}
	a.EndSteelShirt(&f.Fighter, t)
	a.AnnounceTechnique(&f.Fighter, t)
	if t.Use == rules.UseStance {
		a.TakeStance(&f.Fighter, t)
	} else {
		a.Log("%s", t.Effect)
	}
	return true
}

// useDeclaredTechnique makes a declared strike of a normal attack, if it can still be made.
func (a *action) useDeclaredTechnique(b *blow) {
	f := b.attacker
	t := f.declaredTechnique(a.Rules)
	if !isStrike(t) {
		return
	}
	if err := a.TechniqueRefusal(b.side, t); err != nil {
		a.Log("%s", explain.Sentence(err.Error()))
		return
	}
	a.EndSteelShirt(b.By, t)
	if t.Use == rules.UsePaired || t.Use == rules.UseBreaker {
		b.Technique = &t
		return
	}
	b.arm(f.TechniqueBlow(a.Rules, t, f.AttacksInRound(a.Round)))
	f.Flurried = t.Use == rules.UseFlurry
}
