package duelboard

import (
	"fmt"

	"muster/domain/combat/duel"
	"muster/domain/explain"
	"muster/domain/rules"
)

// trainingTitle names what describeTraining tells of a duelist.
func trainingTitle(f *duel.Duelist) string {
	fences := f.Style != "" || len(f.Passes) > 0
	switch {
	case fences && len(f.Techniques) > 0:
		return "Passes and kung-fu"
	case fences:
		return "Style and passes"
	case len(f.Techniques) > 0:
		return "Kung-fu"
	}
	return "Unarmed fighting"
}

// describeTraining tells a duelist's style, unarmed skills, passes and techniques, a line each.
func describeTraining(f *duel.Duelist, r *rules.Fight) []string {
	var lines []string
	if style, err := r.Fencing.Style(f.Style); f.Style != "" && err == nil {
		if err := f.StyleRefusal(r.Fencing, f.Style); err != nil {
			style.Effect = "Of no use just now: " + err.Error() + "."
		}
		lines = append(lines, "• "+style.Name+". "+style.Effect)
	}
	for _, art := range r.MartialArts {
		if f.HasSkill(art.Skill) {
			lines = append(lines, "• "+explain.Capital(art.Skill)+". "+art.Describe())
		}
	}
	if punch := f.Punch(r); punch.Subdues {
		lines = append(lines, fmt.Sprintf("• Pummelling, with no weapon: %s, half of it subdual unless lethal.", punch.Weapon.Damage))
	}
	for _, known := range f.Passes {
		pass, _ := r.Fencing.Pass(known.Name)
		sword := known.Swords[0]
		margin := r.Fencing.Margin(pass.Tier, sword)
		lines = append(lines, fmt.Sprintf("• %s, on a hit by %d with the %s. %s", pass.Name, margin, sword, pass.Effect))
	}
	for _, t := range f.MasteredTechniques(r) {
		lines = append(lines, "• "+t.Name+". "+explain.Sentence(t.Figure))
	}
	return lines
}
