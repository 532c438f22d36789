package rules

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/dice"
	"muster/domain/entity"
)

// OSRIC is all the rules of an OSRIC melee; its TOML explains each figure.
// A melee stores the OSRIC that it began with, as JSON.
type OSRIC struct {
	// D20 is the D20 rules, with OSRIC's conditions and way of hitting.
	D20    *D20    `toml:"-" json:"melee"`
	KungFu *KungFu `toml:"-" json:"kung_fu"`
	// Arms is the table of weapons, which prepare checks names against and then clears.
	Arms *Weapons `toml:"-" json:"-"`

	SurpriseDie        int                `toml:"surprise_die" json:"surprise_die,omitzero"`
	SurprisedOn        int                `toml:"surprised_on" json:"surprised_on,omitzero"`
	InitiativeDie      int                `toml:"initiative_die" json:"initiative_die,omitzero"`
	ScarAt             int                `toml:"scar_at" json:"scar_at,omitzero"`
	ComaTurns          dice.Expr          `toml:"coma_turns" json:"coma_turns,omitzero"`
	Rear               int                `toml:"rear" json:"rear,omitzero"`
	Unseen             int                `toml:"unseen" json:"unseen,omitzero"`
	Fleeing            int                `toml:"fleeing" json:"fleeing,omitzero"`
	RangeStep          int                `toml:"range_step" json:"range_step,omitzero"`
	Charge             int                `toml:"charge" json:"charge,omitzero"`
	Prone              int                `toml:"prone" json:"prone,omitzero"`
	ProneInOSRIC       int                `toml:"prone_in_osric" json:"prone_in_osric,omitzero"`
	FromProne          int                `toml:"from_prone" json:"from_prone,omitzero"`
	FromHold           int                `toml:"from_hold" json:"from_hold,omitzero"`
	ClingsAt           int                `toml:"clings_at" json:"clings_at,omitzero"`
	ThrowsWeight       int                `toml:"throws_weight" json:"throws_weight,omitzero"`
	Mounted            int                `toml:"mounted" json:"mounted,omitzero"`
	AgainstMounted     int                `toml:"against_mounted" json:"against_mounted,omitzero"`
	PoleArmSave        int                `toml:"pole_arm_save" json:"pole_arm_save,omitzero"`
	HalberdSave        int                `toml:"halberd_save" json:"halberd_save,omitzero"`
	DismountSave       int                `toml:"dismount_save" json:"dismount_save,omitzero"`
	BossStrength       map[string]int     `toml:"boss_strength" json:"boss_strength,omitzero"`
	ShieldBlocks       map[string]int     `toml:"shield_blocks" json:"shield_blocks,omitzero"`
	Weight             map[string]int     `toml:"weight" json:"weight,omitzero"`
	MagicItemSave      int                `toml:"magic_item_save" json:"magic_item_save,omitzero"`
	MostRounds         int                `toml:"most_rounds" json:"most_rounds,omitzero"`
	UnarmedSkill       string             `toml:"unarmed_skill" json:"unarmed_skill,omitzero"`
	Brawl              dice.Expr          `toml:"brawl" json:"brawl,omitzero"`
	Champion           Champion           `toml:"champion" json:"champion,omitzero"`
	Cover              Thresholds         `toml:"cover" json:"cover,omitzero"`
	StrengthToHit      Thresholds         `toml:"strength_to_hit" json:"strength_to_hit,omitzero"`
	StrengthDamage     Thresholds         `toml:"strength_damage" json:"strength_damage,omitzero"`
	Reaction           Thresholds         `toml:"reaction" json:"reaction,omitzero"`
	Classes            []ClassCombat      `toml:"classes" json:"classes,omitzero"`
	MonsterWrestling   int                `toml:"monster_wrestling" json:"monster_wrestling,omitzero"`
	ManyArmedWrestling int                `toml:"many_armed_wrestling" json:"many_armed_wrestling,omitzero"`
	Pummelling         []Pummel           `toml:"pummelling" json:"pummelling,omitzero"`
	Specialised        []SpecialistBonus  `toml:"specialised" json:"specialised,omitzero"`
	DoubleSpecialised  []SpecialistBonus  `toml:"double_specialised" json:"double_specialised,omitzero"`
	NeverDoubled       []string           `toml:"never_doubled" json:"never_doubled,omitzero"`
	TwoWeaponPenalties []TwoWeaponPenalty `toml:"two_weapon_penalties" json:"two_weapon_penalties,omitzero"`
	TwoWeaponAttacks   []TwoWeaponRate    `toml:"two_weapon_attacks" json:"two_weapon_attacks,omitzero"`
	OffHand            []string           `toml:"off_hand" json:"off_hand,omitzero"`
	Mounts             []Horse            `toml:"mounts" json:"mounts,omitzero"`
	Weapons            []WeaponStats      `toml:"weapons" json:"weapons,omitzero"`
	GrenadeRange       int                `toml:"grenade_range" json:"grenade_range,omitzero"`
	SplashFeet         int                `toml:"splash_feet" json:"splash_feet,omitzero"`
	Scatter            [3]int             `toml:"scatter" json:"scatter,omitzero"`
	BurningOil         dice.Expr          `toml:"burning_oil" json:"burning_oil,omitzero"`
	BoulderFeet        int                `toml:"boulder_feet" json:"boulder_feet,omitzero"`
	Grenades           []Grenade          `toml:"grenades" json:"grenades,omitzero"`
	Perils             []string           `toml:"perils" json:"perils,omitzero"`
	Materials          []Material         `toml:"materials" json:"materials,omitzero"`
	Conditions         []Condition        `toml:"conditions" json:"conditions,omitzero"`
	Switches           Switches           `toml:"switches" json:"switches,omitzero"`
}

// Champion is the foe whom Muster makes up.
type Champion struct {
	Class  string `toml:"class" json:"class,omitzero"`
	Armour string `toml:"armour" json:"armour,omitzero"`
	Shield bool   `toml:"shield" json:"shield,omitzero"`
	Weapon string `toml:"weapon" json:"weapon,omitzero"`
}

// ClassCombat is how some classes fight.
type ClassCombat struct {
	IDs              []string `toml:"ids" json:"ids,omitzero"`
	NonProficient    int      `toml:"non_proficient" json:"non_proficient,omitzero"`
	Wrestling        int      `toml:"wrestling" json:"wrestling,omitzero"`
	Levels           int      `toml:"levels" json:"levels,omitzero"`
	ThreeHalves      int      `toml:"three_halves" json:"three_halves,omitzero"`
	TwoAttacks       int      `toml:"two_attacks" json:"two_attacks,omitzero"`
	Specialises      int      `toml:"specialises" json:"specialises,omitzero"`
	Doubles          int      `toml:"doubles" json:"doubles,omitzero"`
	MultiSpecialises int      `toml:"multi_specialises" json:"multi_specialises,omitzero"`
	MultiDoubles     int      `toml:"multi_doubles" json:"multi_doubles,omitzero"`
}

// Attacks is the class's attacks a round at a level.
func (t ClassCombat) Attacks(level int) AttackRate {
	switch {
	case t.TwoAttacks > 0 && level >= t.TwoAttacks:
		return 2 * OneAttack
	case t.ThreeHalves > 0 && level >= t.ThreeHalves:
		return 3 * OneAttack / 2
	}
	return OneAttack
}

// Pummel is a trained fighter's unarmed blow, from a level up.
type Pummel struct {
	From    int       `toml:"from" json:"from,omitzero"`
	Fighter dice.Expr `toml:"fighter" json:"fighter,omitzero"`
	Monk    dice.Expr `toml:"monk" json:"monk,omitzero"`
}

// SpecialistBonus is what specialisation gives, from a level up.
type SpecialistBonus struct {
	From    int        `toml:"from" json:"from,omitzero"`
	ToHit   int        `toml:"to_hit" json:"to_hit,omitzero"`
	Damage  int        `toml:"damage" json:"damage,omitzero"`
	Attacks AttackRate `toml:"attacks" json:"attacks,omitzero"`
}

// TwoWeaponPenalty is what each hand suffers, from a Dexterity up.
type TwoWeaponPenalty struct {
	From int `toml:"from" json:"from,omitzero"`
	Main int `toml:"main" json:"main,omitzero"`
	Off  int `toml:"off" json:"off,omitzero"`
}

// TwoWeaponRate is each hand's attacks, for someone who would normally have so many.
type TwoWeaponRate struct {
	Normal AttackRate `toml:"normal" json:"normal,omitzero"`
	Main   AttackRate `toml:"main" json:"main,omitzero"`
	Off    AttackRate `toml:"off" json:"off,omitzero"`
}

// Horse is a mount in a melee.
type Horse struct {
	ID     string `toml:"id" json:"id,omitzero"`
	Name   string `toml:"name" json:"name,omitzero"`
	Charge int    `toml:"charge" json:"charge,omitzero"`
	Damage int    `toml:"damage" json:"damage,omitzero"`
	Lance  string `toml:"lance" json:"lance,omitzero"`
}

// WeaponStats is what OSRIC says of a weapon.
type WeaponStats struct {
	Name      string     `toml:"name" json:"name,omitzero"`
	Damage    dice.Expr  `toml:"damage" json:"damage,omitzero"`
	Large     dice.Expr  `toml:"large" json:"large,omitzero"`
	Thrown    dice.Expr  `toml:"thrown" json:"thrown,omitzero"`
	Shots     AttackRate `toml:"shots" json:"shots,omitzero"`
	Range     int        `toml:"range" json:"range,omitzero"`
	Crossbow  int        `toml:"crossbow" json:"crossbow,omitzero"`
	Wrestling int        `toml:"wrestling" json:"wrestling,omitzero"`
	Couched   bool       `toml:"couched" json:"couched,omitzero"`
	Wood      bool       `toml:"wood" json:"wood,omitzero"`
	Staff     bool       `toml:"staff" json:"staff,omitzero"`
}

// Grenade is something thrown to burst.
type Grenade struct {
	Name     string    `toml:"name" json:"name,omitzero"`
	Vessel   string    `toml:"vessel" json:"vessel,omitzero"`
	Damage   dice.Expr `toml:"damage" json:"damage,omitzero"`
	Area     int       `toml:"area" json:"area,omitzero"`
	Splash   int       `toml:"splash" json:"splash,omitzero"`
	Segments dice.Expr `toml:"segments" json:"segments,omitzero"`
	Burns    dice.Expr `toml:"burns" json:"burns,omitzero"`
	Harms    []Nature  `toml:"harms" json:"harms,omitzero"`
	Poison   bool      `toml:"poison" json:"poison,omitzero"`
}

// Material is what a thing is made of, with its save against each of the perils.
type Material struct {
	Name  string `toml:"name" json:"name,omitzero"`
	Saves []int  `toml:"saves" json:"saves,omitzero"`
}

// The materials and perils that a rule calls for by name.
const (
	HardMetal    = "Hard metal"
	ThinWood     = "Thin wood or rope"
	Cloth        = "Cloth"
	CrushingBlow = "Crushing blow"
	NormalFire   = "Normal fire"
)

// ClassCombat is how a class fights.
func (o *OSRIC) ClassCombat(class Class) ClassCombat {
	for _, id := range []string{class.ID, class.Like} {
		if i := slices.IndexFunc(o.Classes, func(t ClassCombat) bool { return slices.Contains(t.IDs, id) }); i >= 0 {
			return o.Classes[i]
		}
	}
	return o.Classes[0]
}

// Pummel is the trained blow at a level.
func (o *OSRIC) Pummel(level int) Pummel { return rowFrom(o.Pummelling, level, Pummel.from) }

// SpecialistBonus is what one or two further slots on a weapon give at a level.
func (o *OSRIC) SpecialistBonus(slots, level int) SpecialistBonus {
	if slots > 1 {
		return rowFrom(o.DoubleSpecialised, level, SpecialistBonus.from)
	}
	return rowFrom(o.Specialised, level, SpecialistBonus.from)
}

// TwoWeapons is the penalties at a Dexterity, and each hand's attacks for someone who normally has so many.
func (o *OSRIC) TwoWeapons(dex int, normal AttackRate) (TwoWeaponPenalty, TwoWeaponRate) {
	penalty := rowFrom(o.TwoWeaponPenalties, dex, TwoWeaponPenalty.from)
	return penalty, rowFrom(o.TwoWeaponAttacks, int(normal), TwoWeaponRate.from)
}

func (p Pummel) from() int           { return p.From }
func (m SpecialistBonus) from() int  { return m.From }
func (p TwoWeaponPenalty) from() int { return p.From }
func (r TwoWeaponRate) from() int    { return int(r.Normal) }

// Mount finds a horse by its id.
func (o *OSRIC) Mount(id string) (Horse, error) {
	return entity.Find("mount", id, o.Mounts, func(m Horse) string { return m.ID })
}

// WeaponStats is what OSRIC says of a weapon, which may be nothing.
func (o *OSRIC) WeaponStats(weapon string) WeaponStats {
	if i := slices.IndexFunc(o.Weapons, func(h WeaponStats) bool { return h.Name == weapon }); i >= 0 {
		return o.Weapons[i]
	}
	return WeaponStats{}
}

// Weapon is a weapon with OSRIC's damage.
func (o *OSRIC) Weapon(w Weapon) Weapon {
	h := o.WeaponStats(w.Name)
	w.Damage, w.Large = cmp.Or(h.Damage, w.Damage), cmp.Or(h.Large, w.Large)
	return w
}

// ItemSave is what a thing must roll to survive a peril.
func (o *OSRIC) ItemSave(material, peril string) (int, error) {
	m, err := findLoosely("material", material, o.Materials, func(m Material) string { return m.Name })
	if err != nil {
		return 0, err
	}
	peril, err = findLoosely("peril", peril, o.Perils, func(p string) string { return p })
	if err != nil {
		return 0, err
	}
	return m.Saves[slices.Index(o.Perils, peril)], nil
}

func (o *OSRIC) prepare() error {
	core := *o.D20
	core.Matrix = true
	overridden := func(c Condition) bool {
		return slices.ContainsFunc(o.Conditions, func(own Condition) bool { return own.ID == c.ID })
	}
	core.Conditions = slices.Concat(o.Conditions, slices.DeleteFunc(slices.Clone(core.Conditions), overridden))
	o.D20 = &core
	for _, step := range []func() error{o.checkTables, o.Switches.prepare, o.D20.prepare} {
		if err := step(); err != nil {
			return err
		}
	}
	save, err := o.ItemSave(HardMetal, CrushingBlow)
	if err != nil {
		return err
	}
	core.CrushingMetal = save
	err = o.checkNames()
	o.Arms = nil
	return err
}

func (o *OSRIC) checkTables() error {
	checks := []error{
		o.Cover.check("cover"),
		o.StrengthToHit.check("strength_to_hit"),
		o.StrengthDamage.check("strength_damage"),
		o.Reaction.check("reaction"),
		checkRising("pummelling", o.Pummelling, Pummel.from),
		checkRising("specialised", o.Specialised, SpecialistBonus.from),
		checkRising("double_specialised", o.DoubleSpecialised, SpecialistBonus.from),
		checkRising("two_weapon_penalties", o.TwoWeaponPenalties, TwoWeaponPenalty.from),
		checkRising("two_weapon_attacks", o.TwoWeaponAttacks, TwoWeaponRate.from),
		entity.CheckRange("the number of classes", len(o.Classes), 1, 1000),
		entity.CheckRange("the number of mounts", len(o.Mounts), 1, 1000),
		entity.CheckRange("most_rounds", o.MostRounds, 1, 1000),
	}
	sides := append([]int{o.SurpriseDie, o.InitiativeDie, o.MonsterWrestling, o.ManyArmedWrestling}, o.Scatter[:]...)
	for _, t := range o.Classes {
		sides = append(sides, t.Wrestling)
		checks = append(checks, entity.CheckRange("the levels to a wrestling die", t.Levels, 1, 100))
	}
	for _, h := range o.Weapons {
		if h.Wrestling != 0 {
			sides = append(sides, h.Wrestling)
		}
	}
	for _, m := range o.Mounts {
		checks = append(checks, entity.CheckRange("the damage of a "+m.ID+" horse", m.Damage, 0, 100))
	}
	for _, n := range sides {
		checks = append(checks, entity.CheckRange("the sides of a die", n, 2, 100))
	}
	for _, m := range o.Materials {
		if len(m.Saves) != len(o.Perils) {
			checks = append(checks, fmt.Errorf("materials: %s needs %d saves, one for each peril", m.Name, len(o.Perils)))
		}
	}
	return entity.FirstError(checks...)
}

// checkNames refuses a name that another table lacks.
func (o *OSRIC) checkNames() error {
	_, noWood := o.ItemSave(ThinWood, CrushingBlow)
	_, noCloth := o.ItemSave(Cloth, NormalFire)
	checks := []error{noWood, noCloth}
	weapons := slices.Concat(o.OffHand, o.NeverDoubled, []string{o.Champion.Weapon})
	for _, h := range o.Weapons {
		weapons = append(weapons, h.Name)
	}
	for _, name := range weapons {
		_, err := entity.Find("weapon", name, o.Arms.Weapons, func(w Weapon) string { return w.Name })
		checks = append(checks, err)
	}
	for _, g := range o.Grenades {
		_, err := o.ItemSave(g.Vessel, CrushingBlow)
		checks = append(checks, err)
		for _, n := range g.Harms {
			checks = append(checks, entity.CheckOneOf("what "+g.Name+" harms", n, Natures()...))
		}
	}
	for _, id := range []string{"prone", "stunned", "asleep", "afraid", "surprised", "unhorsed", "charging", "braced"} {
		checks = append(checks, o.D20.checkCondition(id))
	}
	for _, t := range o.KungFu.Techniques {
		checks = append(checks, o.D20.checkSteps(t.Name, t.Steps))
		if t.Condition != "" {
			checks = append(checks, o.D20.checkCondition(t.Condition))
		}
	}
	return entity.FirstError(checks...)
}
