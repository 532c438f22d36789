package d20

import (
	"cmp"

	"muster/domain/roster"
	"muster/domain/rules"
)

// ClassLevels are the levels of a multi-class fighter that some rules go by, in place of their highest.
type ClassLevels struct {
	Warrior int `json:"warrior,omitzero"`
	KungFu  int `json:"kung_fu,omitzero"`
}

// setClasses gives the fighter what their classes bring in either game.
func (f *Fighter) setClasses(sheet *roster.Character, set *rules.Set) {
	warriorLevel, isWarrior := sheet.LevelAmong(set.Characters, roster.ClassLevel.IsWarrior)
	f.Warrior = isWarrior
	f.Unarmed, f.Trained = sheet.Pummelling(set)
	if sheet.IsMultiClass() {
		f.ClassLevels = ClassLevels{Warrior: warriorLevel, KungFu: sheet.KungFuLevel(set)}
	}
}

// WarriorLevel is the level that a warrior's attacks and parry go by.
func (f *Fighter) WarriorLevel() int { return cmp.Or(f.ClassLevels.Warrior, f.Level) }

// KungFuLevel is the level that the fighter's techniques go by.
func (f *Fighter) KungFuLevel() int { return cmp.Or(f.ClassLevels.KungFu, f.Level) }
