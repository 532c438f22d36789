package roster

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/rules"
)

// SkillChoices lists the skills to offer a character. Without the South Seas, those that only its rules use are left out,
// unless the character has them. The GM's own are always offered.
func (c *Character) SkillChoices(r *rules.Set, games combat.Games) []string {
	standard, err := rules.Standard()
	if err != nil || games.Plays(combat.SouthSeas) {
		return r.Characters.Skills
	}
	return slices.DeleteFunc(slices.Clone(r.Characters.Skills), func(skill string) bool {
		onlySouthSeas := skill != r.OSRIC.UnarmedSkill && slices.Contains(standard.Characters.Skills, skill)
		return onlySouthSeas && !c.Arms.Skilled(skill)
	})
}
