package roster

import (
	"fmt"
	"strings"

	"muster/domain/explain"
	"muster/domain/rules"
)

const asTyped = "as typed"

// osricRow gives the class and level whose rows of OSRIC's tables one of the character's classes reads, and says why.
func (c *Character) osricRow(r *rules.Characters, k ClassLevel) (class rules.Class, level int, why string) {
	switch {
	case c.Kind == Monster:
		level = c.monsterLevel()
		return k.Class, level, fmt.Sprintf("for HD %s, as a fighter of level %d", c.HitDice, level)
	case k.Level == 0:
		return classOrFighter(r, r.MonstersFightAs), 0, "for level 0"
	}
	why = "for " + k.String()
	if k.Like != "" {
		why += ", as a " + k.Like
	}
	return k.Class, k.Level, why
}

// typedOrLowest is a figure as typed or else the lowest, and so the best, that any of the character's classes gives.
func (c *Character) typedOrLowest(r *rules.Characters, typed *int, figure func(ClassLevel) explain.Sum) explain.Sum {
	if typed != nil {
		return explain.Of(asTyped, *typed)
	}
	return figure(c.BestClass(r, func(k ClassLevel) int { return -figure(k).Total() }))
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
	return c.typedOrLowest(r, c.TypedTHAC0, func(k ClassLevel) explain.Sum {
		class, level, why := c.osricRow(r, k)
		return explain.Of(why, class.THAC0.At(level))
	})
}

// Save is one of OSRIC's saving throws, in the order of the rules' SaveNames.
func (c *Character) Save(r *rules.Characters, kind int) explain.Sum {
	return c.typedOrLowest(r, c.TypedSaves[kind], func(k ClassLevel) explain.Sum {
		class, level, why := c.osricRow(r, k)
		return explain.Of(why, class.SavesAt(level)[kind])
	})
}

// AC is the armour class of the character when unwounded, lower being better.
func (c *Character) AC(r *rules.Characters) explain.Sum {
	if c.TypedAC != nil {
		return explain.Of(asTyped, *c.TypedAC)
	}
	ac := explain.Of("unarmoured", r.Unarmoured)
	for _, suit := range r.Armour {
		if suit.Name == c.Armour {
			worn := Item{Base: strings.ToLower(suit.Name), Plus: c.Arms.ArmourPlus}
			ac = explain.Of(worn.Name(), suit.AC-worn.Plus)
		}
	}
	if c.Shield {
		ac = ac.Add("shield", r.Shield-c.Arms.ShieldPlus)
	}
	return ac.Add(fmt.Sprintf("Dexterity %d", c.Dex), r.DexterityAC.At(c.Dex))
}

// Slots are the proficiency slots that the sheet itself leaves free: weapon
// and non-weapon slots together, before passes and styles. Of each kind, the best class counts.
func (c *Character) Slots(r *rules.Characters) explain.Sum {
	var weaponSlots, otherSlots int
	for _, class := range c.Classes(r) {
		group, _ := r.Group(class.Group)
		weaponSlots = max(weaponSlots, slotsAt(group.WeaponSlots, class.Level))
		otherSlots = max(otherSlots, slotsAt(group.OtherSlots, class.Level))
	}
	return explain.Of("weapon slots", weaponSlots).
		Add("non-weapon slots", otherSlots).
		Add("by the GM's count", c.Arms.ExtraSlots).
		Add("on weapons", -len(c.Arms.Proficient)-c.Arms.Specialised).
		Add("on skills", -len(c.Arms.Skills))
}

func slotsAt(slots [2]int, level int) int {
	atFirst, levelsEach := slots[0], slots[1]
	return atFirst + level/levelsEach
}
