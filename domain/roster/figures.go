package roster

import (
	"fmt"
	"strings"

	"muster/domain/explain"
	"muster/domain/rules"
)

const asTyped = "as typed"

// class gives the figures of the character's class. A settled character always has one.
func (c *Character) class(r *rules.Characters) rules.Class {
	class, err := r.Class(c.Class)
	if err != nil {
		class, _ = r.Class(r.MonstersFightAs)
	}
	return class
}

// fightsAs gives the class and level whose to-hit and save rows the character
// reads, and says why.
func (c *Character) fightsAs(r *rules.Characters) (class rules.Class, level int, why string) {
	fighter, _ := r.Class(r.MonstersFightAs)
	switch {
	case c.Kind == Monster:
		level = c.monsterLevel()
		return fighter, level, fmt.Sprintf("for HD %s, as a fighter of level %d", c.HitDice, level)
	case c.Level == 0:
		return fighter, 0, "for level 0"
	}
	class = c.class(r)
	why = "for " + strings.ToLower(c.ClassAndLevel(r))
	if class.Like != "" {
		why += ", as a " + class.Like
	}
	return class, c.Level, why
}

// monsterLevel is OSRIC's equivalent fighter level: one above the Hit Dice,
// and one more for any plus.
func (c *Character) monsterLevel() int {
	h := c.HitDice
	switch {
	case h.Dice == 0 || h.Dice == 1 && h.Plus < -1:
		return 0
	case h.Dice == 1 && h.Plus == -1:
		return 1
	case h.Plus > 0:
		return h.Dice + 2
	}
	return h.Dice + 1
}

// THAC0 is the base of the character's OSRIC to-hit matrix.
func (c *Character) THAC0(r *rules.Characters) explain.Sum {
	if c.TypedTHAC0 != nil {
		return explain.Of(asTyped, *c.TypedTHAC0)
	}
	class, level, why := c.fightsAs(r)
	return explain.Of(why, class.THAC0.At(level))
}

// Save is one of the saving throws, in the order of the rules' SaveNames.
func (c *Character) Save(r *rules.Characters, kind int) explain.Sum {
	if c.TypedSaves[kind] != nil {
		return explain.Of(asTyped, *c.TypedSaves[kind])
	}
	class, level, why := c.fightsAs(r)
	return explain.Of(why, class.SavesAt(level)[kind])
}

// AC is the armour class, lower being better.
func (c *Character) AC(r *rules.Characters) explain.Sum {
	if c.TypedAC != nil {
		return explain.Of(asTyped, *c.TypedAC)
	}
	ac := explain.Of("unarmoured", r.Unarmoured)
	for _, suit := range r.Armour {
		if suit.Name == c.Armour {
			ac = explain.Of(strings.ToLower(suit.Name), suit.AC)
		}
	}
	if c.Shield {
		ac = ac.Add("shield", r.Shield-c.Arms.ShieldPlus)
	}
	return ac.Add(fmt.Sprintf("Dexterity %d", c.Dex), r.DexterityAC.At(c.Dex))
}

// NextLevelXP is the XP that the next level needs, or false if there is none.
func (c *Character) NextLevelXP(r *rules.Characters) (int, bool) {
	if c.Kind == Monster || c.Level == 0 {
		return 0, false
	}
	return c.class(r).XPFor(c.Level + 1)
}

// LevelDue reports whether the character's XP has reached the next level.
func (c *Character) LevelDue(r *rules.Characters) bool {
	need, possible := c.NextLevelXP(r)
	return possible && c.XP >= need && c.Status != Dead
}

// EffectiveClass is the class whose tables the character uses. A monster uses a fighter's.
func (c *Character) EffectiveClass(r *rules.Characters) rules.Class {
	if c.Kind == Monster {
		fighter, _ := r.Class(r.MonstersFightAs)
		return fighter
	}
	return c.class(r)
}

// Slots are the proficiency slots that the sheet itself leaves free: weapon
// and non-weapon slots together, before passes and styles.
func (c *Character) Slots(r *rules.Characters) explain.Sum {
	group, _ := r.Group(c.EffectiveClass(r).Group)
	earned := func(slots [2]int) int {
		atFirst, levelsEach := slots[0], slots[1]
		return atFirst + c.EffectiveLevel()/levelsEach
	}
	return explain.Of("weapon slots", earned(group.WeaponSlots)).
		Add("non-weapon slots", earned(group.OtherSlots)).
		Add("by the GM's count", c.Arms.ExtraSlots).
		Add("on weapons", -len(c.Arms.Proficient)-c.Arms.Specialised).
		Add("on skills", -len(c.Arms.Skills))
}
