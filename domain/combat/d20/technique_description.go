package d20

import (
	"cmp"
	"fmt"
	"strings"

	"muster/domain/explain"
	"muster/domain/rules"
)

// MasteredTechnique is a technique as it stands for one adept.
type MasteredTechnique struct {
	Name string
	Use  rules.TechniqueUse
	// Figure is what it does at the adept's level, and Bar why it cannot be used as they are.
	Figure, Bar string
}

// MasteredTechniques lists the techniques that the fighter has mastered.
func (f *Fighter) MasteredTechniques(r *rules.Fight) []MasteredTechnique {
	var mastered []MasteredTechnique
	for _, t := range f.KnownTechniques(r) {
		figure := cmp.Or(f.DescribeTechnique(t), t.Effect)
		mastered = append(mastered, MasteredTechnique{Name: t.Name, Use: t.Use, Figure: figure, Bar: f.TechniqueRefusal(r, t, nil)})
	}
	return mastered
}

// DescribeTechnique says what a technique does at the fighter's level.
func (f *Fighter) DescribeTechnique(t rules.Technique) string {
	figures := t.Figures
	toHit := ""
	if t.ToHit != 0 {
		toHit = fmt.Sprintf("%+d to hit; ", t.ToHit)
	}
	switch t.Use {
	case rules.UseStrike:
		return toHit + describeStrike(t, f.KungFuLevel())
	case rules.UseStance:
		return describeStance(t, f.KungFuLevel())
	case rules.UsePoise:
		return fmt.Sprintf("AC better by %d, initiative by %d", t.ACBonus(f.KungFuLevel()), t.Initiative)
	case rules.UseLeap:
		return fmt.Sprintf("a leap of %d feet up or %d forward", figures["up"], figures["forward"])
	case rules.UseMedicine:
		healing := Plus(t.Dice, explain.Of("", f.KungFuLevel()*figures["hp_a_level"]))
		return fmt.Sprintf("heals %s for %d gp, once a day a patient", healing, figures["cost"])
	case rules.UseStealth:
		return fmt.Sprintf("%d%% to move silently", f.moveSilentlyChance(t))
	case rules.UseFlurry:
		return fmt.Sprintf("%s, then stunned", f.flurryDice(t))
	case rules.UseHearing:
		return fmt.Sprintf("no penalty for an unseen foe that breathes, to %d feet", f.KungFuLevel()*figures["feet_a_level"])
	case rules.UseFortress:
		return fmt.Sprintf("no sleep or fear, and mind-reading fails %d%%", figures["reading_fails"])
	case rules.UseHurl:
		feet := func(pace string) int { return f.KungFuLevel() * figures[pace] }
		return fmt.Sprintf("%d, %d or %d feet; save or prone", feet("standing"), feet("moving"), feet("charging"))
	case rules.UseBlink:
		return fmt.Sprintf("%d feet in a blink, with one attack", figures["feet"])
	case rules.UseLingering:
		return toHit + fmt.Sprintf("save at %+d or die later", t.SaveModifier)
	}
	return fixedDescriptions[t.Use]
}

var fixedDescriptions = map[rules.TechniqueUse]string{
	rules.UsePaired:  "two attacks, as with two weapons",
	rules.UseSilver:  "bare hands count as silver and +1",
	rules.UseSwoop:   "a charge for double damage",
	rules.UseBreaker: "the foe's weapon saves or breaks",
	rules.UseSnatch:  "catches a missile for an attack",
}

func describeStance(t rules.Technique, level int) string {
	switch {
	case t.ACBonus(level) > 0 && t.Figures["unarmed_only"] > 0:
		return fmt.Sprintf("AC better by %d against unarmed attacks", t.ACBonus(level))
	case t.ACBonus(level) > 0:
		return fmt.Sprintf("AC better by %d", t.ACBonus(level))
	case t.Figures["rounds_a_level"] > 0:
		return "weightless for " + explain.Count(level*t.Figures["rounds_a_level"], "round", "rounds")
	case t.Figures["feet_a_level"] > 0:
		return fmt.Sprintf("%d feet a round, after a round of meditation", level*t.Figures["feet_a_level"])
	case t.Condition == Ethereal:
		return "a round on another plane"
	}
	return ""
}

func describeStrike(t rules.Technique, level int) string {
	var effects []string
	for _, step := range t.Steps {
		if step.PerLevels > 0 {
			step.Dice.Plus += level / step.PerLevels
		}
		effect := cmp.Or(strings.ReplaceAll(step.Condition, "-", " "), string(step.Do))
		if step.Do == rules.DoKill {
			effect = "die"
		} else if step.Condition == "agony" {
			effect = "in agony"
		}
		if step.Condition != "" && !step.Dice.IsZero() {
			effect += fmt.Sprintf(" for %s rounds", step.Dice)
		}
		effects = append(effects, effect)
	}
	if t.Save != "" {
		return "save or " + explain.List(effects, "and")
	}
	return explain.List(effects, "and")
}
