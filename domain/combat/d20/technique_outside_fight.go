package d20

import (
	"strings"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// moveSilentlyChance is that of a thief some levels lower.
func (f *Fighter) moveSilentlyChance(t rules.Technique) int {
	thiefLevel := max(f.KungFuLevel()-t.Figures["levels_lower"], 1)
	return min(t.Figures["first"]+t.Figures["a_level"]*(thiefLevel-1), t.Figures["most"])
}

// RollMoveSilently rolls for a Light Walk.
func (a *Action) RollMoveSilently(f *Fighter, t rules.Technique) {
	a.SetHeadline(f.Event(wasHeard))
	if a.RollPercent(f, t.Name, f.moveSilentlyChance(t)) {
		a.SetHeadline(f.Event(movedSilently))
	}
}

// requireTechnique finds the fighter's technique of some use, or says why they cannot use it.
func (f *Fighter) requireTechnique(r *rules.Fight, use rules.TechniqueUse, name string) (rules.Technique, error) {
	for _, t := range f.KnownTechniques(r) {
		if t.Use != use {
			continue
		}
		if bar := f.TechniqueRefusal(r, t, nil); bar != "" {
			return t, Forbid("%s", strings.TrimSuffix(bar, "."))
		}
		return t, nil
	}
	return rules.Technique{}, Forbid("%s has not mastered %s, or has let it lapse", f.Name, name)
}

// WalkLightly rolls for the fighter's Light Walk, and tells how it went.
func (f *Fighter) WalkLightly(r *rules.Fight, t *ask.Transcript) (chronicle.Entry, error) {
	technique, err := f.requireTechnique(r, rules.UseStealth, "Light Walk")
	if err != nil {
		return chronicle.Entry{}, err
	}
	a := newAction(r.D20, 0, t)
	a.RollMoveSilently(f, technique)
	outcome := chronicle.Public(chronicle.WasHeard)
	if a.Headline[0].Kind == movedSilently {
		outcome = chronicle.Public(chronicle.MovedSilently)
	}
	return featEntry(a, outcome), a.Err
}

func featEntry(a *Action, outcome event.Event) chronicle.Entry {
	return chronicle.Entry{Kind: chronicle.Feat, Events: []event.Event{outcome}, Lines: a.Lines, Rolls: a.Answers()}
}

// Treat heals a patient by the fighter's Mystic Medicine. It tells how that went, and what the herbs cost.
func (f *Fighter) Treat(
	r *rules.Fight, patient *roster.Character, purse int, today calendar.Day, t *ask.Transcript,
) (entry chronicle.Entry, cost int, err error) {
	technique, err := f.requireTechnique(r, rules.UseMedicine, "Mystic Medicine")
	cost = technique.Figures["cost"]
	switch {
	case err != nil:
		return entry, 0, err
	case patient.Status == roster.Dead:
		return entry, 0, Forbid("%s is dead", patient.Name)
	case patient.Arms.LastTreated != nil && *patient.Arms.LastTreated == today:
		return entry, 0, Forbid("%s works once a day on each patient, and %s has had it today", technique.Name, patient.Name)
	case patient.HP >= patient.MaxHP:
		return entry, 0, Forbid("%s is unhurt", patient.Name)
	case purse < cost:
		return entry, 0, Forbid("%s uses herbs worth %d gp, and %s has %d", technique.Name, cost, f.Name, purse)
	}
	a := newAction(r.D20, 0, t)
	healed := explain.Of("rolled", a.Roll(f, technique.Name, "", technique.Dice))
	healed = healed.Add("for the level", f.KungFuLevel()*technique.Figures["hp_a_level"])
	healed = healed.AdjustTo("beyond full health", min(healed.Total(), patient.MaxHP-patient.HP))
	patient.HP += healed.Total()
	patient.Arms.LastTreated = &today
	a.Log("Healing: %s.", healed)
	treated := chronicle.Public(chronicle.Treated).About(technique.Name).With(chronicle.HitPoints, healed.Total())
	return featEntry(a, treated.To(patient.ID).Labelled(chronicle.TargetName, patient.Name)), cost, a.Err
}
