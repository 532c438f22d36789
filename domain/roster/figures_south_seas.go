package roster

import (
	"fmt"

	"muster/domain/combat"
	"muster/domain/explain"
	"muster/domain/rules"
)

// SouthSeasTHAC0 is the character's THAC0 by AD&D 2nd Edition.
func (c *Character) SouthSeasTHAC0(set *rules.Set) explain.Sum {
	core := set.Duel.D20
	return c.typedOrLowest(set.Characters, c.TypedTHAC0, func(k ClassLevel) explain.Sum {
		switch h := c.HitDice; {
		case c.Kind == Monster && h.Dice == 1 && h.Plus < 0:
			return explain.Of("for HD "+h.String(), core.MonsterTHAC0.At(0))
		case c.Kind == Monster:
			return explain.Of("for HD "+h.String(), core.MonsterTHAC0.At(h.Dice))
		}
		group := core.Group(k.Class)
		// The books' tables end at level 20.
		levelsGained := min(max(k.Level-1, 0), 19)
		steps := levelsGained / group.Levels
		return explain.Of("at first", 20).Add(fmt.Sprintf("for a %s of level %d", group.ID, k.Level), -group.Step*steps)
	})
}

// SouthSeasSave is one of the character's saving throws by AD&D 2nd Edition.
func (c *Character) SouthSeasSave(set *rules.Set, kind int) explain.Sum {
	return c.typedOrLowest(set.Characters, c.TypedSaves[kind], func(k ClassLevel) explain.Sum {
		group := set.Duel.D20.Group(k.Class)
		saves := classOrFighter(set.Characters, group.SavesAs).SavesAt(min(k.Level, group.BestSaveLevel))
		return explain.Of(fmt.Sprintf("for a %s of level %d", group.ID, k.Level), saves[kind])
	})
}

// THAC0In is the character's THAC0 in a game.
func (c *Character) THAC0In(game combat.Game, set *rules.Set) explain.Sum {
	if game == combat.OSRIC {
		return c.THAC0(set.Characters)
	}
	return c.SouthSeasTHAC0(set)
}

// SaveIn is one of the character's saving throws in a game.
func (c *Character) SaveIn(game combat.Game, set *rules.Set, kind int) explain.Sum {
	if game == combat.OSRIC {
		return c.Save(set.Characters, kind)
	}
	return c.SouthSeasSave(set, kind)
}
