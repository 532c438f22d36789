package d20

import (
	"cmp"
	"slices"

	"muster/domain/roster"
	"muster/domain/rules"
)

// NewSnapshot takes from a sheet what every edition reads alike. The hands are left empty.
func NewSnapshot(candidate Candidate, set *rules.Set) Fighter {
	c, r := candidate.Sheet, set.Characters
	f := Fighter{
		ID: c.ID, Name: c.Name, Calling: c.ClassAndLevel(r), Player: c.Kind == roster.PC,
		Level: c.EffectiveLevel(), Size: cmp.Or(c.Arms.Size, "M"),
		Str: c.Str, Dex: c.Dex, Con: c.Con, Int: c.Int, Wis: c.Wis, Cha: c.Cha,
		HP: c.HP, StartHP: c.HP, MaxHP: c.MaxHP,
		DP: c.DP, StartDP: c.DP, MaxDP: c.MaxDP,
		Subdual: c.Arms.Subdual, StartSubdual: c.Arms.Subdual,
		Armour: c.AC(r)[0], TypedAC: c.TypedAC != nil, DexAC: r.DexterityAC.At(c.Dex),
		AsFoe: c.Arms.AsFoe, Helm: c.Arms.Helm, ShieldPlus: c.Arms.ShieldPlus,
		Skills: c.Arms.Skills, Natures: c.Arms.Natures, StartWounds: c.Wounds, Withstood: c.Arms.SavedAgainst,
		Learning: Learning{
			Passes: candidate.Passes, Styles: candidate.Styles, Techniques: candidate.Techniques, Natural: c.Arms.Natural,
		},
		Magic: Magic{Craft: c.Spellcraft(set), Immunities: c.Arms.Immunities, UndeadType: c.Arms.UndeadType},
		Gear:  Gear{Unarmoured: c.Armour == "" && !c.Shield, Encumbered: c.Arms.Encumbered},
	}
	f.setClasses(c, set)
	if c.Kind == roster.Monster {
		f.HitDicePlus = c.HitDice.Plus
	}
	if suit, err := r.Suit(c.Armour); c.Armour != "" && err == nil {
		f.ArmourAC = max(suit.AC, 1)
	}
	if c.Shield {
		f.Shield = cmp.Or(c.Arms.ShieldSize, "M")
		f.Buckler = c.Arms.Buckler
		f.Boss = c.Arms.Boss && c.CheckShieldBoss(set) == nil
	}
	if c.HasClass("paladin") && !f.Is(rules.Holy) {
		f.Natures = append(slices.Clip(f.Natures), rules.Holy)
	}
	for _, w := range c.Wounds {
		f.Conditions = append(f.Conditions, Condition{ID: w.Condition, Stacks: w.Stacks})
	}
	return f
}

// StrengthInHundredths is a character's Strength as the tables count it: 18/76 is 1876, 18/00 is 1900 and 19 is 2000.
func StrengthInHundredths(c *roster.Character) int {
	strength := c.Str*100 + c.StrPercent
	if c.Str > 18 {
		strength += 100
	}
	return strength
}

// NewADnDFighter works out a character's figures by AD&D 2nd Edition. Typed figures stand.
func NewADnDFighter(candidate Candidate, r *rules.Set) Fighter {
	c := candidate.Sheet
	core := r.Duel.D20
	f := NewSnapshot(candidate, r)
	f.THAC0 = c.SouthSeasTHAC0(r)
	f.NonProficient = c.SouthSeasNonProficiency(r)
	f.HalfAttacks = 2
	f.StrengthToHit = core.StrengthToHit.At(StrengthInHundredths(c))
	f.StrengthDamage = core.StrengthDamage.At(StrengthInHundredths(c))
	for kind := range f.Saves {
		f.Saves[kind] = c.SouthSeasSave(r, kind).Total()
	}
	if c.Kind != roster.Monster {
		f.HalfAttacks = f.ClassHalfAttacks(core)
	}
	f.Main = f.ADnDHand(c, r, c.ItemAt(r, roster.InHand))
	f.Off = f.ADnDHand(c, r, c.ItemAt(r, roster.InOffHand))
	f.HalfAttacks = cmp.Or(f.Main.SpecialistHalfAttacks, f.HalfAttacks)
	f.FillBelt(c.Weapons(r), func(item roster.Item) Hand { return f.ADnDHand(c, r, item) })
	f.SetButt(r.Weapons, f.HandWith)
	f.DropUnusableWeapons(core)
	return f
}

// ADnDHand makes the hand for a weapon on a sheet, with all that the fighter brings to it.
func (f *Fighter) ADnDHand(c *roster.Character, r *rules.Set, item roster.Item) Hand {
	w, isWeapon := r.Weapons.Lookup(item.Held())
	if !isWeapon {
		return Hand{}
	}
	h := f.HandWith(w)
	if w.Missile() {
		// Strength adds nothing to a shot.
		h = Hand{Weapon: w}
	}
	h = h.WithItem(item)
	h.Damage = h.Damage.Add(ByNature, f.AsFoe.WeaponDamage)
	h.Speed = max(w.Speed-max(item.Plus, 0), 0)
	h.Proficient = c.Kind == roster.Monster || c.Arms.ProficientWith(w)
	familiar := slices.ContainsFunc(c.Arms.Proficient, func(known string) bool {
		other, _ := r.Weapons.Find(known)
		return slices.ContainsFunc(other.Groups, func(g string) bool { return slices.Contains(w.Groups, g) })
	})
	h.ToHit = h.ToHit.Join(f.ProficiencyPenalty(h.Proficient, familiar))
	if core := r.Duel.D20; w.Proficiency() == c.Arms.Specialty && !w.Missile() {
		h.ToHit = h.ToHit.Add("specialist", core.SpecialistToHit)
		h.Damage = h.Damage.Add("specialist", core.SpecialistDamage)
		h.SpecialistHalfAttacks = core.SpecialistAttacks.At(c.SpecialistLevel(r))
	}
	return h
}
