package melee

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Feat is a technique as it stands for one adept.
type Feat struct {
	Name string
	Use  rules.Use
	// Figure is what it does at the adept's level, and Bar why it cannot be used as they are.
	Figure, Bar string
}

// Feats lists the techniques that the fighter has mastered.
func (c *Combatant) Feats(r *rules.OSRIC) []Feat {
	var feats []Feat
	for _, t := range c.known(r) {
		feats = append(feats, Feat{t.Name, t.Use, cmp.Or(c.figure(t), t.Effect), c.lacks(r, t, nil)})
	}
	return feats
}

// figure says what a technique does at the fighter's level.
func (c *Combatant) figure(t rules.Technique) string {
	n, level := t.Figures, c.Level
	switch t.Use {
	case rules.Strike:
		return when(t.ToHit != 0, "%+d to hit; ", t.ToHit) + strikeFigure(t, level)
	case rules.Stance:
		return cmp.Or(
			when(t.Bonus(level) > 0, "AC better by %d%s", t.Bonus(level), when(n["unarmed_only"] > 0, " against unarmed attacks")),
			when(n["rounds_a_level"] > 0, "weightless for %s", explain.Count(level*n["rounds_a_level"], "round", "rounds")),
			when(n["feet_a_level"] > 0, "%d feet a round, after a round of meditation", level*n["feet_a_level"]),
			when(t.Condition == ethereal, "a round on another plane"),
		)
	case rules.Poise:
		return fmt.Sprintf("AC better by %d, initiative by %d", t.Bonus(level), t.Initiative)
	case rules.Leap:
		return fmt.Sprintf("a leap of %d feet up or %d forward", n["up"], n["forward"])
	case rules.Medicine:
		return fmt.Sprintf("heals %s for %d gp, once a day a patient", d20.Plus(t.Dice, explain.Of("", level*n["hp_a_level"])), n["cost"])
	case rules.Stealth:
		return fmt.Sprintf("%d%% to move silently", c.stealth(t))
	case rules.Flurry:
		return fmt.Sprintf("%s, then stunned", c.flurryDice(t))
	case rules.Hearing:
		return fmt.Sprintf("no penalty for an unseen foe that breathes, to %d feet", level*n["feet_a_level"])
	case rules.Fortress:
		return fmt.Sprintf("no sleep or fear, and mind-reading fails %d%%", n["reading_fails"])
	case rules.Hurl:
		return fmt.Sprintf("%d, %d or %d feet; save or prone", level*n["standing"], level*n["moving"], level*n["charging"])
	case rules.Blink:
		return fmt.Sprintf("%d feet in a blink, with one attack", n["feet"])
	case rules.Lingering:
		return when(t.ToHit != 0, "%+d to hit; ", t.ToHit) + fmt.Sprintf("save at %+d or die later", t.SaveModifier)
	}
	return map[rules.Use]string{
		rules.Paired: "two attacks, as with two weapons", rules.Silver: "bare hands count as silver and +1", rules.Swoop: "a charge for double damage",
		rules.Breaker: "the foe's weapon saves or breaks", rules.Snatch: "catches a missile for an attack",
	}[t.Use]
}

func strikeFigure(t rules.Technique, level int) string {
	var effects []string
	for _, step := range t.Steps {
		if step.PerLevels > 0 {
			step.Dice.Plus += level / step.PerLevels
		}
		effect := cmp.Or(when(step.Do == rules.DoKill, "die"), when(step.Condition == "agony", "in agony"), strings.ReplaceAll(step.Condition, "-", " "), string(step.Do))
		effects = append(effects, effect+when(step.Condition != "" && !step.Dice.IsZero(), " for %s rounds", step.Dice))
	}
	return when(t.Save != "", "save or ") + explain.List(effects, "and")
}

// stealth is the chance of a thief some levels lower to move silently.
func (c *Combatant) stealth(t rules.Technique) int {
	n := t.Figures
	return min(n["first"]+n["a_level"]*(max(c.Level-n["levels_lower"], 1)-1), n["most"])
}

func walk(b *d20.Action, c *Combatant, t rules.Technique) string {
	if b.Chance(&c.Fighter, t.Name, c.stealth(t)) {
		return c.Name + " moves without a sound or a trace."
	}
	return c.Name + " tries to move silently, and can be heard."
}

func (c *Combatant) feat(r *rules.OSRIC, use rules.Use, name string) (rules.Technique, error) {
	for _, t := range c.known(r) {
		if bar := c.lacks(r, t, nil); t.Use == use && bar != "" {
			return t, errors.New(strings.TrimSuffix(bar, "."))
		} else if t.Use == use {
			return t, nil
		}
	}
	return rules.Technique{}, fmt.Errorf("%s has not mastered %s, or has let it lapse", c.Name, name)
}

// WalkLightly rolls for the fighter's Light Walk, and tells how it went.
func (c *Combatant) WalkLightly(r *rules.OSRIC, t *ask.Transcript) (chronicle.Entry, error) {
	technique, err := c.feat(r, rules.Stealth, "Light Walk")
	if err != nil {
		return chronicle.Entry{}, err
	}
	b := d20.NewAction(r.Melee, 0, t)
	text := walk(b, c, technique)
	return chronicle.Entry{Kind: chronicle.Feat, Text: text, Lines: b.Lines, Rolls: b.Answers()}, b.Err
}

// Treat heals a patient by the fighter's Mystic Medicine. It tells how that went, and what the herbs cost.
func (c *Combatant) Treat(r *rules.OSRIC, patient *roster.Character, purse int, today calendar.Day, t *ask.Transcript) (told chronicle.Entry, cost int, err error) {
	technique, err := c.feat(r, rules.Medicine, "Mystic Medicine")
	switch cost = technique.Figures["cost"]; {
	case err != nil:
		return told, 0, err
	case patient.Status == roster.Dead:
		return told, 0, fmt.Errorf("%s is dead", patient.Name)
	case patient.Arms.Tended != nil && *patient.Arms.Tended == today:
		return told, 0, fmt.Errorf("%s works once a day on each patient, and %s has had it today", technique.Name, patient.Name)
	case patient.HP >= patient.MaxHP:
		return told, 0, fmt.Errorf("%s is unhurt", patient.Name)
	case purse < cost:
		return told, 0, fmt.Errorf("%s uses herbs worth %d gp, and %s has %d", technique.Name, cost, c.Name, purse)
	}
	b := d20.NewAction(r.Melee, 0, t)
	healed := explain.Of("rolled", b.Roll(&c.Fighter, technique.Name, "", technique.Dice)).Add("for the level", c.Level*technique.Figures["hp_a_level"])
	healed = healed.Become("beyond full health", min(healed.Total(), patient.MaxHP-patient.HP))
	patient.HP, patient.Arms.Tended = patient.HP+healed.Total(), &today
	text := fmt.Sprintf("%s treats %s with %s, and heals %s.", c.Name, patient.Name, technique.Name, explain.Count(healed.Total(), "hit point", "hit points"))
	return chronicle.Entry{Kind: chronicle.Feat, Text: text, Lines: []string{"Healing: " + healed.String() + "."}, Rolls: b.Answers()}, cost, b.Err
}
