package melee

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Enlist works out a character's figures by AD&D 2nd Edition. Typed figures stand.
func Enlist(c *roster.Character, r *rules.Set) Fighter {
	m, class := r.Duel.Melee, c.Figures(r.Characters)
	group, strength := m.Group(class), c.Str*100+c.StrPercent
	if c.Str > 18 {
		strength += 100
	}
	f := Fighter{
		ID: c.ID, Name: c.Name, Calling: c.Calling(r.Characters), Player: c.Kind == roster.PC, Warrior: class.Group == rules.Warrior, Level: c.Rank(),
		Size: cmp.Or(c.Arms.Size, "M"), Str: c.Str, Dex: c.Dex, Con: c.Con, Int: c.Int, Wis: c.Wis, Cha: c.Cha,
		HP: c.HP, StartHP: c.HP, MaxHP: c.MaxHP, DP: c.DP, StartDP: c.DP, MaxDP: c.MaxDP, THAC0: thac0(c, m, group),
		Armour: c.AC(r.Characters)[0], TypedAC: c.TypedAC != nil, DexAC: r.Characters.DexterityAC.At(c.Dex), Helm: c.Arms.Helm,
		StrengthToHit: m.StrengthToHit.At(strength), StrengthDamage: m.StrengthDamage.At(strength), NonProficient: group.NonProficient,
		HalfAttacks: 2, Skills: c.Arms.Skills,
	}
	savesAs, _ := r.Characters.Class(group.SavesAs)
	f.Saves = savesAs.SavesAt(min(max(f.Level, 0), group.BestSaveLevel))
	for kind, typed := range c.TypedSaves {
		if typed != nil {
			f.Saves[kind] = *typed
		}
	}
	if f.Warrior && c.Kind != roster.Monster {
		f.HalfAttacks = m.WarriorAttacks.At(f.Level)
	}
	f.Main, f.Off = f.wield(c, r, c.Arms.Weapon, c.Arms.Plus), f.wield(c, r, c.Arms.OffHand, 0)
	if f.Main.Holds() && f.Main.Weapon.Proficiency() == c.Arms.Specialty {
		f.Main.ToHit, f.Main.Damage = f.Main.ToHit.Add("specialist", m.SpecialistToHit), f.Main.Damage.Add("specialist", m.SpecialistDamage)
		f.HalfAttacks = m.SpecialistAttacks.At(f.Level)
	}
	// A shield needs a hand to itself.
	if c.Shield && !f.Off.Holds() && !f.Main.Weapon.TwoHands {
		f.Shield = cmp.Or(c.Arms.ShieldSize, "M")
	}
	f.StartWounds = c.Wounds
	for _, w := range c.Wounds {
		f.Conditions = append(f.Conditions, Condition{ID: w.Condition, Stacks: w.Stacks})
	}
	f.letGo(m)
	return f
}

func thac0(c *roster.Character, m *rules.Melee, g rules.FightingGroup) explain.Sum {
	switch h := c.HitDice; {
	case c.TypedTHAC0 != nil:
		return explain.Of("as typed", *c.TypedTHAC0)
	case c.Kind == roster.Monster && h.Dice == 1 && h.Plus < 0:
		return explain.Of("for HD "+h.String(), m.MonsterTHAC0.At(0))
	case c.Kind == roster.Monster:
		return explain.Of("for HD "+h.String(), m.MonsterTHAC0.At(h.Dice))
	}
	// The books' tables end at level 20.
	return explain.Of("at first", 20).Add(fmt.Sprintf("for a %s of level %d", g.ID, c.Level), -g.Step*(min(max(c.Level-1, 0), 19)/g.Levels))
}

func (f *Fighter) wield(c *roster.Character, r *rules.Set, name string, plus int) Hand {
	if name == "" {
		return Hand{}
	}
	w, err := r.Weapons.Find(name)
	if err != nil {
		return Hand{}
	}
	h := f.Grasp(w)
	h.ToHit, h.Damage, h.Speed = h.ToHit.Add("magic", plus), h.Damage.Add("magic", plus), max(w.Speed-max(plus, 0), 0)
	h.Proficient = c.Kind == roster.Monster || c.Arms.ProficientWith(w)
	familiar := slices.ContainsFunc(c.Arms.Proficient, func(known string) bool {
		other, _ := r.Weapons.Find(known)
		return slices.ContainsFunc(other.Groups, func(g string) bool { return slices.Contains(w.Groups, g) })
	})
	h.ToHit = h.ToHit.Join(f.Unpractised(h.Proficient, familiar))
	return h
}
