package phrase

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/bestiary"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// MaxFoes is the most that one reading may make.
const MaxFoes = 200

// What ordinary men have when their line does not say.
const (
	usualSuit   = "Studded leather"
	usualWeapon = "long sword"
)

// Foes makes each of the foes. It asks first for any counts that are dice, and then for the hit points of each in turn.
// They are named as "Orc 1", or as "Ogre" if alone, and none has a name that is taken.
func (r Reading) Foes(t *ask.Transcript, taken []string) ([]bestiary.Foe, error) {
	if err := r.CheckFoes(); err != nil {
		return nil, err
	}
	counts, err := r.rollCounts(t)
	if err != nil {
		return nil, err
	}
	var groups []*Group
	for i, g := range r.Groups {
		groups = append(groups, slices.Repeat([]*Group{g}, counts[i])...)
	}
	names := nameFoes(groups, taken)
	foes := make([]bestiary.Foe, len(groups))
	kinds := map[*Group]*bestiary.Creature{}
	err = ask.Each(len(foes), func(i int) error {
		g := groups[i]
		if kinds[g] == nil {
			kinds[g] = g.kind(r.rules)
		}
		hp, err := kinds[g].RollHP(t, r.rules, names[i])
		if err != nil {
			return err
		}
		foes[i].Creature = kinds[g]
		foes[i].Sheet, err = g.sheet(r.rules, kinds[g], names[i], hp)
		return err
	})
	return foes, err
}

// nameFoes names a foe of each group in the list, numbering those that would share a name.
func nameFoes(groups []*Group, taken []string) []string {
	alike := map[string]int{}
	for _, g := range groups {
		alike[entity.Fold(g.Singular)]++
	}
	used := map[string]bool{}
	for _, name := range taken {
		used[entity.Fold(name)] = true
	}
	names := make([]string, len(groups))
	for i, g := range groups {
		name := g.Singular
		first := withNumber(name, 1)
		if alike[entity.Fold(name)] > 1 || used[entity.Fold(first)] {
			name = first
		}
		for n := 2; used[entity.Fold(name)]; n++ {
			name = withNumber(g.Singular, n)
		}
		used[entity.Fold(name)] = true
		names[i] = name
	}
	return names
}

func withNumber(name string, n int) string {
	const mostLetters = 70
	letters := []rune(name)
	return entity.Tidy(fmt.Sprintf("%s %d", string(letters[:min(len(letters), mostLetters)]), n))
}

// CheckFoes refuses a reading that Foes would refuse, whatever the dice.
func (r Reading) CheckFoes() error {
	most := 0
	err := r.check(func(g *Group) error {
		most += g.most()
		_, err := g.sample(r.rules)
		return err
	})
	return entity.FirstError(err, entity.CheckRange("the number of foes", most, 1, MaxFoes))
}

// sample makes one of the group, with 1 hit point. It refuses a group that cannot be foes.
func (g *Group) sample(r *rules.Set) (bestiary.Foe, error) {
	unknown := g.strays
	if !g.HasSubject() && g.HitDice == nil && g.Level == nil {
		unknown = []string{g.Name}
	}
	switch {
	case len(unknown) > 0 && len(g.nearest) > 0:
		const refusal = "there is no creature called %s: did you mean %s?"
		return bestiary.Foe{}, entity.Refuse(entity.ErrUnknownName, refusal, quote(unknown), explain.List(g.nearest, "or"))
	case len(unknown) > 0:
		const refusal = "there is no creature called %s: add it to the bestiary, or give figures, as in \"2 brutes, 3 HD, AC 5\""
		return bestiary.Foe{}, entity.Refuse(entity.ErrUnknownName, refusal, quote(unknown))
	case g.AP != 0 || g.APEach != 0 || g.Extra != 0:
		return bestiary.Foe{}, entity.Refuse(ErrContradiction, "Army Points are for a unit, and mean nothing in a melee")
	}
	if err := entity.CheckRange("the number of foes", g.most(), 1, MaxFoes); err != nil {
		return bestiary.Foe{}, err
	}
	kind := g.kind(r)
	if err := kind.Clone().Normalise(r); err != nil {
		return bestiary.Foe{}, err
	}
	sheet, err := g.sheet(r, kind, g.Singular, 1)
	return bestiary.Foe{Sheet: sheet, Creature: kind}, err
}

// kind describes one of the group as a creature: its own, with whatever the line changes, or else a man.
func (g *Group) kind(r *rules.Set) *bestiary.Creature {
	c := &bestiary.Creature{Name: g.Singular, Group: "men", Size: "M", Move: 120, Morale: r.Troops.Morale, Tags: []string{"armed"}}
	if g.Creature != nil {
		c = g.Creature.Clone()
	}
	hitDice, _ := g.hitDice()
	if g.Class != "" && g.HitDice == nil && g.Level == nil {
		hitDice = dice.HitDice{Dice: hitDice.Whole()}
	}
	if hitDice != c.HitDice {
		if c.Morale > 0 {
			c.Morale = max(c.Morale+(hitDice.Dice-c.HitDice.Dice)*r.Troops.MoraleAHitDie, 1)
		}
		c.HitDice = hitDice
		c.HP, c.ExtraHP = dice.Expr{}, dice.Expr{}
		c.XPBase, c.XPPerHP = 0, 0
	}
	if class, err := r.Characters.Class(g.class()); err == nil && hitDice.Dice > 0 {
		c.HP = classHP(class, hitDice.Dice)
	}
	if g.HP != nil {
		c.HP = dice.Expr{Plus: g.HP.Full}
		c.ExtraHP = dice.Expr{}
	}
	if g.XP != nil {
		c.XPBase = g.XP.Base
		c.XPPerHP = g.XP.PerHP
	}
	g.equip(r, c)
	if g.Damage != nil {
		c.TakeRoutine(*g.Damage)
		if len(g.Weapons) == 0 {
			c.Weapons = nil
		}
	}
	return c
}

// class is the class that the line names. Men who are given a level are fighters.
func (g *Group) class() string {
	if g.Class == "" && g.Creature == nil && g.Level != nil && *g.Level > 0 {
		return "fighter"
	}
	return g.Class
}

func classHP(class rules.Class, level int) dice.Expr {
	count := min(level, class.LastHitDie)
	hp := dice.Expr{Count: count, Sides: class.HitDie, Plus: (level - count) * class.HPLater}
	if class.ExtraFirstDie {
		hp.Count++
	}
	return hp
}

// equip gives a creature the group's weapons, steed and armour class.
func (g *Group) equip(r *rules.Set, c *bestiary.Creature) {
	if len(g.Weapons) > 0 {
		c.Weapons = g.Weapons
	}
	if g.hasHandWeapon && len(g.Weapons) > 0 {
		c.Damage = []bestiary.Attack{bestiary.ByWeapon}
	}
	c.Steed = ""
	if g.Steed != nil && slices.ContainsFunc(r.Troops.Steeds, func(s rules.Steed) bool { return s.Name == g.Steed.Name }) {
		c.Steed = g.Steed.Name
	}
	if g.Creature != nil {
		c.AC = g.creatureAC(r.Characters)
		return
	}
	dressed := g.dressed(r)
	c.Weapons = dressed.Weapons
	if len(c.Weapons) > 0 {
		c.Damage = []bestiary.Attack{bestiary.ByWeapon}
	}
	c.AC, _ = dressed.wornAC(r.Characters)
}

// dressed is a group of men with the armour and weapon of their class and level, or of ordinary men, where the line gives none.
func (g *Group) dressed(r *rules.Set) *Group {
	kit := rules.Kit{Armour: usualSuit, Weapon: usualWeapon}
	if class, err := r.Characters.Class(g.class()); err == nil {
		hitDice, _ := g.hitDice()
		kit = r.Kit(class, hitDice.Whole())
	}
	dressed := *g
	if (!g.hasHandWeapon || len(g.Weapons) == 0) && kit.Weapon != "" {
		dressed.Weapons = appendNew(slices.Clip(g.Weapons), kit.Weapon)
	}
	if g.Creature == nil && g.Troop == nil && g.Suit == "" && !g.Unarmoured && g.AC == nil {
		dressed.Suit = kit.Armour
		dressed.Unarmoured = kit.Armour == ""
		// A shield is assumed only with the kit's own weapon, which leaves a hand for it.
		dressed.Shield = g.Shield || kit.Shield && !g.noShield && len(g.Weapons) == 0
	}
	return &dressed
}

// creatureAC is a creature's own armour class, unless the line gives it armour. For an armed creature no bigger than a man,
// that takes the place of what it usually wears. For any other, the better of the two counts.
func (g *Group) creatureAC(r *rules.Characters) int {
	c := g.Creature
	worn, _ := g.wornAC(r)
	_, armed := c.Tag("armed")
	own := c.AC
	if g.saysShield && g.Shield {
		own += r.Shield
	}
	switch {
	case g.AC != nil, g.saysArmour && armed && (c.Size == "S" || c.Size == "M"):
		return worn
	case g.saysArmour:
		return min(worn, own)
	}
	return own
}

// sheet is the character sheet of one of the group. Men wear their armour on it, so that it can be seen and taken.
func (g *Group) sheet(r *rules.Set, kind *bestiary.Creature, name string, hp int) (roster.Character, error) {
	sheet, err := kind.Sheet(r, name, hp)
	if err != nil {
		return sheet, err
	}
	if class := g.class(); class != "" {
		sheet.Kind = roster.NPC
		sheet.Class = class
		sheet.Level = min(kind.HitDice.Dice, roster.MaxLevel)
	}
	if g.Creature == nil || g.saysArmour {
		dressed := g.dressed(r)
		sheet.Armour = dressed.Suit
		sheet.Shield = dressed.Shield
		sheet.TypedAC = nil
		if sheet.AC(r.Characters).Total() != kind.AC {
			sheet.TypedAC = new(kind.AC)
		}
	}
	if g.HP != nil && g.HP.Both {
		sheet.HP = min(g.HP.Left, sheet.MaxHP)
	}
	err = sheet.Normalise(r)
	return sheet, err
}

// AsFoes tells what foes each group would be.
func (r Reading) AsFoes() []Row {
	return r.rows(func(g *Group) (Row, error) {
		foe, err := g.sample(r.rules)
		if err != nil {
			return Row{}, err
		}
		c := foe.Creature
		attacks := c.DamageText()
		if foe.Sheet.Arms.Weapon != "" {
			attacks = strings.Join(c.Weapons, ", ")
		}
		figures := []string{foe.Sheet.ClassAndLevel(r.rules.Characters), fmt.Sprintf("AC %d", c.AC), attacks}
		if foe.Sheet.Kind == roster.Monster {
			figures[0] = "HD " + c.HitDiceText()
		}
		if g.HP != nil && g.HP.Both {
			figures = append(figures, fmt.Sprintf("%d of %d hp", g.HP.Left, g.HP.Full))
		} else if g.HP != nil {
			figures = append(figures, fmt.Sprintf("%d hp", g.HP.Full))
		}
		if g.Steed != nil {
			figures = append(figures, "mounted")
		}
		base, perHP := c.XPRate(r.rules)
		worth := fmt.Sprintf("%s + %d/hp XP", explain.Number(base), perHP)
		return Row{Who: g.who(), Figures: strings.Join(figures, ", "), Worth: worth}, nil
	})
}
