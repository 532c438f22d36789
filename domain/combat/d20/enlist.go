package d20

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Snapshot takes from a sheet what every game reads alike. The hands are left empty.
func Snapshot(c *roster.Character, r *rules.Characters) Fighter {
	f := Fighter{
		ID: c.ID, Name: c.Name, Calling: c.Calling(r), Player: c.Kind == roster.PC, Warrior: c.Figures(r).Group == rules.Warrior, Level: c.Rank(),
		Size: cmp.Or(c.Arms.Size, "M"), Str: c.Str, Dex: c.Dex, Con: c.Con, Int: c.Int, Wis: c.Wis, Cha: c.Cha,
		HP: c.HP, StartHP: c.HP, MaxHP: c.MaxHP, DP: c.DP, StartDP: c.DP, MaxDP: c.MaxDP, Subdual: c.Arms.Subdual, StartSubdual: c.Arms.Subdual,
		Armour: c.AC(r)[0], TypedAC: c.TypedAC != nil, DexAC: r.DexterityAC.At(c.Dex), Helm: c.Arms.Helm, ShieldPlus: c.Arms.ShieldPlus,
		Skills: c.Arms.Skills, Natures: c.Arms.Natures, StartWounds: c.Wounds,
	}
	if c.Arms.Silver {
		f.Silver = c.Arms.Weapon
	}
	for _, w := range c.Wounds {
		f.Conditions = append(f.Conditions, Condition{ID: w.Condition, Stacks: w.Stacks})
	}
	return f
}

// Strength is a character's Strength in hundredths, as the tables count it.
func Strength(c *roster.Character) int { return c.Str*100 + c.StrPercent + 100*count(c.Str > 18) }

// Enlist works out a character's figures by AD&D 2nd Edition. Typed figures stand.
func Enlist(c *roster.Character, r *rules.Set) Fighter {
	m, f := r.Duel.Melee, Snapshot(c, r.Characters)
	group := m.Group(c.Figures(r.Characters))
	f.THAC0, f.NonProficient, f.HalfAttacks = thac0(c, m, group), group.NonProficient, 2
	f.StrengthToHit, f.StrengthDamage = m.StrengthToHit.At(Strength(c)), m.StrengthDamage.At(Strength(c))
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
	f.LetGo(m)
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
	if err != nil || w.Missile() {
		return Hand{}
	}
	h := f.Grasp(w)
	h.Plus = plus
	h.ToHit, h.Damage, h.Speed = h.ToHit.Add("magic", plus), h.Damage.Add("magic", plus), max(w.Speed-max(plus, 0), 0)
	h.Proficient = c.Kind == roster.Monster || c.Arms.ProficientWith(w)
	familiar := slices.ContainsFunc(c.Arms.Proficient, func(known string) bool {
		other, _ := r.Weapons.Find(known)
		return slices.ContainsFunc(other.Groups, func(g string) bool { return slices.Contains(w.Groups, g) })
	})
	h.ToHit = h.ToHit.Join(f.Unpractised(h.Proficient, familiar))
	return h
}
