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
	Mending `toml:"-" json:"-"`

	// D20 is the D20 rules, with OSRIC's conditions and way of hitting.
	D20    *D20    `toml:"-" json:"melee"`
	KungFu *KungFu `toml:"-" json:"kung_fu"`
	Magic  *Magic  `toml:"-" json:"magic,omitzero"`
	// Arms is the table of weapons, which prepare checks names against and then clears.
	Arms *Weapons `toml:"-" json:"-"`

	SurpriseDie        int                `toml:"surprise_die" json:"surprise_die,omitzero" range:"2..100"`
	SurprisedOn        int                `toml:"surprised_on" json:"surprised_on,omitzero" range:"0..10"`
	InitiativeDie      int                `toml:"initiative_die" json:"initiative_die,omitzero" range:"2..100"`
	ScarAt             int                `toml:"scar_at" json:"scar_at,omitzero" range:"-10..0"`
	ComaTurns          dice.Expr          `toml:"coma_turns" json:"coma_turns,omitzero" range:"0..1000"`
	Rear               int                `toml:"rear" json:"rear,omitzero" range:"-50..50"`
	Unseen             int                `toml:"unseen" json:"unseen,omitzero" range:"-50..50"`
	Fleeing            int                `toml:"fleeing" json:"fleeing,omitzero" range:"-50..50"`
	RangeStep          int                `toml:"range_step" json:"range_step,omitzero" range:"-50..50"`
	Charge             int                `toml:"charge" json:"charge,omitzero" range:"-50..50"`
	Prone              int                `toml:"prone" json:"prone,omitzero" range:"-50..50"`
	ProneInOSRIC       int                `toml:"prone_in_osric" json:"prone_in_osric,omitzero" range:"-50..50"`
	FromProne          int                `toml:"from_prone" json:"from_prone,omitzero" range:"-50..50"`
	FromHold           int                `toml:"from_hold" json:"from_hold,omitzero" range:"-50..50"`
	ClingsAt           int                `toml:"clings_at" json:"clings_at,omitzero" range:"1..10"`
	ThrowsWeight       int                `toml:"throws_weight" json:"throws_weight,omitzero" range:"0..100"`
	Mounted            int                `toml:"mounted" json:"mounted,omitzero" range:"-50..50"`
	AgainstMounted     int                `toml:"against_mounted" json:"against_mounted,omitzero" range:"-50..50"`
	PoleArmSave        int                `toml:"pole_arm_save" json:"pole_arm_save,omitzero" range:"-50..50"`
	HalberdSave        int                `toml:"halberd_save" json:"halberd_save,omitzero" range:"-50..50"`
	DismountSave       int                `toml:"dismount_save" json:"dismount_save,omitzero" range:"-50..50"`
	BossStrength       map[string]int     `toml:"boss_strength" json:"boss_strength,omitzero" range:"0..25"`
	ShieldBlocks       map[string]int     `toml:"shield_blocks" json:"shield_blocks,omitzero" range:"0..100"`
	Weight             map[string]int     `toml:"weight" json:"weight,omitzero" range:"1..1000000"`
	MagicItemSave      int                `toml:"magic_item_save" json:"magic_item_save,omitzero" range:"-50..50"`
	MostRounds         int                `toml:"most_rounds" json:"most_rounds,omitzero" range:"1..1000"`
	UnarmedSkill       string             `toml:"unarmed_skill" json:"unarmed_skill,omitzero"`
	Brawl              dice.Expr          `toml:"brawl" json:"brawl,omitzero" range:"-10..200"`
	Champion           Champion           `toml:"champion" json:"champion,omitzero"`
	Morale             Morale             `toml:"morale" json:"morale,omitzero"`
	Cover              Thresholds         `toml:"cover" json:"cover,omitzero" range:"-50..50" rows:"1..200"`
	StrengthToHit      Thresholds         `toml:"strength_to_hit" json:"strength_to_hit,omitzero" range:"-50..50" rows:"1..200"`
	StrengthDamage     Thresholds         `toml:"strength_damage" json:"strength_damage,omitzero" range:"-50..50" rows:"1..200"`
	Reaction           Thresholds         `toml:"reaction" json:"reaction,omitzero" range:"-50..50" rows:"1..200"`
	Classes            []ClassCombat      `toml:"classes" json:"classes,omitzero" rows:"1..1000"`
	MonsterWrestling   int                `toml:"monster_wrestling" json:"monster_wrestling,omitzero" range:"2..100"`
	ManyArmedWrestling int                `toml:"many_armed_wrestling" json:"many_armed_wrestling,omitzero" range:"2..100"`
	Pummelling         []Pummel           `toml:"pummelling" json:"pummelling,omitzero" rows:"1..100"`
	Specialised        []SpecialistBonus  `toml:"specialised" json:"specialised,omitzero" rows:"1..100"`
	DoubleSpecialised  []SpecialistBonus  `toml:"double_specialised" json:"double_specialised,omitzero" rows:"1..100"`
	NeverDoubled       []string           `toml:"never_doubled" json:"never_doubled,omitzero" rows:"1..2000"`
	TwoWeaponPenalties []TwoWeaponPenalty `toml:"two_weapon_penalties" json:"two_weapon_penalties,omitzero" rows:"1..100"`
	TwoWeaponAttacks   []TwoWeaponRate    `toml:"two_weapon_attacks" json:"two_weapon_attacks,omitzero" rows:"1..100"`
	OffHand            []string           `toml:"off_hand" json:"off_hand,omitzero" rows:"1..2000"`
	Mounts             []Horse            `toml:"mounts" json:"mounts,omitzero" rows:"3"`
	Weapons            []WeaponStats      `toml:"weapons" json:"weapons,omitzero" rows:"1..2000"`
	GrenadeRange       int                `toml:"grenade_range" json:"grenade_range,omitzero" range:"1..1000"`
	SplashFeet         int                `toml:"splash_feet" json:"splash_feet,omitzero" range:"0..1000"`
	Scatter            [3]int             `toml:"scatter" json:"scatter,omitzero" range:"2..100"`
	BurningOil         dice.Expr          `toml:"burning_oil" json:"burning_oil,omitzero" range:"0..200"`
	BoulderFeet        int                `toml:"boulder_feet" json:"boulder_feet,omitzero" range:"0..1000"`
	Grenades           []Grenade          `toml:"grenades" json:"grenades,omitzero" rows:"1..2000"`
	Perils             []string           `toml:"perils" json:"perils,omitzero" rows:"1..100"`
	Materials          []Material         `toml:"materials" json:"materials,omitzero" rows:"1..2000"`
	Conditions         []Condition        `toml:"conditions" json:"conditions,omitzero" rows:"1..2000"`
	Switches           Switches           `toml:"switches" json:"switches,omitzero" rows:"0..100"`
}

// Champion is the foe whom Muster makes up.
type Champion struct {
	Class  string `toml:"class" json:"class,omitzero"`
	Armour string `toml:"armour" json:"armour,omitzero"`
	Shield bool   `toml:"shield" json:"shield,omitzero"`
	Weapon string `toml:"weapon" json:"weapon,omitzero"`
}

// Kit is the champion's own gear, with the usual kit in place of whatever is left blank.
func (c Champion) Kit(usual Kit) Kit {
	return Kit{Armour: cmp.Or(c.Armour, usual.Armour), Shield: c.Shield && usual.Shield, Weapon: cmp.Or(c.Weapon, usual.Weapon)}
}

// ClassCombat is how some classes fight.
type ClassCombat struct {
	IDs              []string `toml:"ids" json:"ids,omitzero" rows:"0..100"`
	NonProficient    int      `toml:"non_proficient" json:"non_proficient,omitzero" range:"-50..0"`
	Wrestling        int      `toml:"wrestling" json:"wrestling,omitzero" range:"2..100"`
	Levels           int      `toml:"levels" json:"levels,omitzero" range:"1..100"`
	ThreeHalves      int      `toml:"three_halves" json:"three_halves,omitzero" range:"0..99"`
	TwoAttacks       int      `toml:"two_attacks" json:"two_attacks,omitzero" range:"0..99"`
	Specialises      int      `toml:"specialises" json:"specialises,omitzero" range:"0..99"`
	Doubles          int      `toml:"doubles" json:"doubles,omitzero" range:"0..99"`
	MultiSpecialises int      `toml:"multi_specialises" json:"multi_specialises,omitzero" range:"0..99"`
	MultiDoubles     int      `toml:"multi_doubles" json:"multi_doubles,omitzero" range:"0..99"`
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
	From    int       `toml:"from" json:"from,omitzero" range:"0..99"`
	Fighter dice.Expr `toml:"fighter" json:"fighter,omitzero" range:"-10..200"`
	Monk    dice.Expr `toml:"monk" json:"monk,omitzero" range:"-10..200"`
}

// SpecialistBonus is what specialisation gives, from a level up.
type SpecialistBonus struct {
	From    int        `toml:"from" json:"from,omitzero" range:"0..99"`
	ToHit   int        `toml:"to_hit" json:"to_hit,omitzero" range:"-50..50"`
	Damage  int        `toml:"damage" json:"damage,omitzero" range:"-50..50"`
	Attacks AttackRate `toml:"attacks" json:"attacks,omitzero" range:"0..10"`
}

// TwoWeaponPenalty is what each hand suffers, from a Dexterity up.
type TwoWeaponPenalty struct {
	From int `toml:"from" json:"from,omitzero" range:"0..25"`
	Main int `toml:"main" json:"main,omitzero" range:"-50..50"`
	Off  int `toml:"off" json:"off,omitzero" range:"-50..50"`
}

// TwoWeaponRate is each hand's attacks, for someone who would normally have so many.
type TwoWeaponRate struct {
	Normal AttackRate `toml:"normal" json:"normal,omitzero" range:"0..10"`
	Main   AttackRate `toml:"main" json:"main,omitzero" range:"0..10"`
	Off    AttackRate `toml:"off" json:"off,omitzero" range:"0..10"`
}

// Horse is a mount in a melee.
type Horse struct {
	ID     string `toml:"id" json:"id,omitzero"`
	Name   string `toml:"name" json:"name,omitzero"`
	Charge int    `toml:"charge" json:"charge,omitzero" range:"-50..50"`
	Damage int    `toml:"damage" json:"damage,omitzero" range:"0..100"`
	Lance  string `toml:"lance" json:"lance,omitzero"`
}

// WeaponStats is what OSRIC says of a weapon.
type WeaponStats struct {
	Name      string     `toml:"name" json:"name,omitzero"`
	Damage    dice.Expr  `toml:"damage" json:"damage,omitzero" range:"-10..200"`
	Large     dice.Expr  `toml:"large" json:"large,omitzero" range:"-10..200"`
	Thrown    dice.Expr  `toml:"thrown" json:"thrown,omitzero" range:"-10..200"`
	Shots     AttackRate `toml:"shots" json:"shots,omitzero" range:"0..10"`
	Range     int        `toml:"range" json:"range,omitzero" range:"0..1000"`
	Crossbow  int        `toml:"crossbow" json:"crossbow,omitzero" range:"-50..50"`
	Wrestling int        `toml:"wrestling" json:"wrestling,omitzero" range:"0,2..100"`
	Couched   bool       `toml:"couched" json:"couched,omitzero"`
	Wood      bool       `toml:"wood" json:"wood,omitzero"`
	Staff     bool       `toml:"staff" json:"staff,omitzero"`
}

// Grenade is something thrown to burst.
type Grenade struct {
	Name     string    `toml:"name" json:"name,omitzero"`
	Vessel   string    `toml:"vessel" json:"vessel,omitzero"`
	Damage   dice.Expr `toml:"damage" json:"damage,omitzero" range:"0..200"`
	Area     int       `toml:"area" json:"area,omitzero" range:"0..100"`
	Splash   int       `toml:"splash" json:"splash,omitzero" range:"0..200"`
	Segments dice.Expr `toml:"segments" json:"segments,omitzero" range:"0..100"`
	Burns    dice.Expr `toml:"burns" json:"burns,omitzero" range:"0..200"`
	Harms    []Nature  `toml:"harms" json:"harms,omitzero" rows:"0..100"`
	Poison   bool      `toml:"poison" json:"poison,omitzero"`
}

// Material is what a thing is made of, with its save against each of the perils.
type Material struct {
	Name  string `toml:"name" json:"name,omitzero"`
	Saves []int  `toml:"saves" json:"saves,omitzero" range:"0..50" rows:"1..100"`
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
	for i := range o.Weapons {
		if o.Weapons[i].Name == weapon {
			return o.Weapons[i]
		}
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
	weapons := slices.Concat(o.OffHand, o.NeverDoubled)
	if o.Champion.Weapon != "" {
		weapons = append(weapons, o.Champion.Weapon)
	}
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
