// Package d20 is the core of the duel and the melee: fighters and all that they have learned, and everything about a blow,
// from the attack roll to its passes, called shots, stunts and kung-fu. Who acts when belongs to the Arena that uses it.
package d20

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Fate is how a fighter has left the fight.
type Fate string

// The fates. A fighter who is still in the fight has none.
const (
	Yielded   Fate = "yielded"
	Fled      Fate = "fled"
	Senseless Fate = "senseless"
	Dying     Fate = "dying"
	Dead      Fate = "dead"
	// Plunged has gone over an edge, and lives.
	Plunged Fate = "plunged"
	// Helpless and Charmed last as long as the condition that causes them. Bound was tied up while helpless.
	Helpless Fate = "helpless"
	Charmed  Fate = "charmed"
	Bound    Fate = "bound"
)

// The units of a Countdown.
const (
	InRounds = "round"
	InHours  = "hour"
)

// Countdown is how long someone has to live without healing.
type Countdown struct {
	Left int `json:"left,omitzero"`
	// Unit is InRounds or InHours.
	Unit string `json:"unit,omitzero"`
}

func (c Countdown) String() string { return explain.Count(c.Left, c.Unit, c.Unit+"s") }

// Fighter is a character as they fight: a snapshot that needs nothing else from the campaign.
// Its lists, but for the conditions, are replaced and never edited.
type Fighter struct {
	ID      entity.ID      `json:"id,omitzero"`
	Name    string         `json:"name,omitzero"`
	Calling string         `json:"calling,omitzero"`
	Player  bool           `json:"player,omitzero"`
	Warrior bool           `json:"warrior,omitzero"`
	Level   int            `json:"level,omitzero"`
	Size    string         `json:"size,omitzero"`
	Str     int            `json:"str,omitzero"`
	Dex     int            `json:"dex,omitzero"`
	Con     int            `json:"con,omitzero"`
	Int     int            `json:"int,omitzero"`
	Wis     int            `json:"wis,omitzero"`
	Cha     int            `json:"cha,omitzero"`
	Natures []rules.Nature `json:"natures,omitzero"`

	ClassLevels ClassLevels  `json:"class_levels,omitzero"`
	AsFoe       roster.AsFoe `json:"as_foe,omitzero"`
	// HitDicePlus is what a monster's Hit Dice have beyond its Level, as the 1 of 4+1.
	HitDicePlus int `json:"hit_dice_plus,omitzero"`

	HP      int `json:"hp,omitzero"`
	StartHP int `json:"start_hp,omitzero"`
	MaxHP   int `json:"max_hp,omitzero"`
	// DP is the defence pool, which takes damage before hit points do.
	DP      int `json:"dp,omitzero"`
	StartDP int `json:"start_dp,omitzero"`
	MaxDP   int `json:"max_dp,omitzero"`
	// Subdual is the part of the hit points lost that comes back by the hour.
	Subdual      int         `json:"subdual,omitzero"`
	StartSubdual int         `json:"start_subdual,omitzero"`
	THAC0        explain.Sum `json:"thac0,omitempty"`
	// Armour is the AC of the armour alone or, if TypedAC, the whole AC as typed.
	Armour  explain.Term `json:"armour,omitzero"`
	TypedAC bool         `json:"typed_ac,omitzero"`
	DexAC   int          `json:"dex_ac,omitzero"`
	// Shield is the shield's size, if there is one.
	Shield     string               `json:"shield,omitzero"`
	ShieldPlus int                  `json:"shield_plus,omitzero"`
	Helm       bool                 `json:"helm,omitzero"`
	Saves      [rules.SaveCount]int `json:"saves,omitzero"`
	// Heat is the penalty for armour in hot weather, 0 or less.
	Heat int `json:"heat,omitzero"`

	Main           Hand `json:"main,omitzero"`
	Off            Hand `json:"off,omitzero"`
	StrengthToHit  int  `json:"strength_to_hit,omitzero"`
	StrengthDamage int  `json:"strength_damage,omitzero"`
	NonProficient  int  `json:"non_proficient,omitzero"`
	// HalfAttacks is twice the attacks a round with the main weapon.
	HalfAttacks int      `json:"half_attacks,omitzero"`
	Skills      []string `json:"skills,omitempty"`

	Learning
	Magic
	Gear
	Temper
	Entanglement

	Conditions []Condition `json:"conditions,omitempty"`
	// StartWounds are the lasting wounds that the fighter came with.
	StartWounds []roster.Wound `json:"start_wounds,omitempty"`
	Fate        Fate           `json:"fate,omitzero"`
	Countdown   *Countdown     `json:"countdown,omitzero"`
	// WakesAfter, unless 0, is the last round for which a sap keeps the fighter senseless.
	WakesAfter int `json:"wakes_after,omitzero"`
	// ReturnsAfter, unless 0, is the last round for which fear or turning keeps the fighter away.
	ReturnsAfter int `json:"returns_after,omitzero"`
	// RoundsHurt counts the rounds that a creature has waited for its regeneration to begin.
	RoundsHurt int `json:"rounds_hurt,omitzero"`
	// DiedElsewhere marks a death that came from the sheet or from a battle.
	DiedElsewhere bool `json:"died_elsewhere,omitzero"`
	// Aided marks someone dying who has been tended, and will live.
	Aided bool `json:"aided,omitzero"`
	// WasDisarmed is set once the main weapon has been lost. ExcusedHP is the loss that the GM has ruled is not first blood.
	WasDisarmed bool `json:"bested,omitzero"`
	ExcusedHP   int  `json:"excused,omitzero"`
	// Height is how far the fighter has levitated, in feet.
	Height int `json:"height,omitzero"`
	// Withstood lists the adepts whose Lingering Death the fighter has saved against.
	Withstood []roster.Adept `json:"withstood,omitzero"`
}

// Learning is what a fighter knows.
type Learning struct {
	Passes     []KnownPass `json:"passes,omitempty"`
	Styles     []string    `json:"styles,omitempty"`
	Techniques []string    `json:"techniques,omitzero"`
	// Style is the one that they are fighting in.
	Style string `json:"style,omitzero"`
	// Unarmed is the pummelling blow, which only someone Trained can make lethal.
	Unarmed dice.Expr `json:"unarmed,omitzero"`
	Trained bool      `json:"trained,omitzero"`
	// Natural are a creature's own attacks.
	Natural        []dice.Expr `json:"natural,omitzero"`
	UsedDirtyTrick bool        `json:"tricked,omitzero"`
}

// Magic is what a fighter can cast, and how they stand up to spells and turning.
type Magic struct {
	// Craft counts as spent both the sheet's slots and SlotsSpent, which are those of this fight.
	Craft      roster.Spellcraft `json:"spellcraft,omitzero"`
	SlotsSpent []roster.Slot     `json:"slots_spent,omitzero"`
	// Underway is replaced, never edited.
	Underway   *Underway         `json:"underway,omitzero"`
	Immunities []rules.SpellKind `json:"immunities,omitempty"`
	UndeadType int               `json:"undead_type,omitzero"`
}

// Gear is what a fighter has, beyond what is in their hands.
type Gear struct {
	// ArmourAC is the AC of the armour alone, or 0 for none. Unarmoured is having no shield either.
	ArmourAC    int  `json:"worn,omitzero"`
	Unarmoured  bool `json:"unarmoured,omitzero"`
	MetalArmour bool `json:"metal,omitzero"`
	Encumbered  bool `json:"encumbered,omitzero"`
	// Butt is the other end of any pole weapon but a quarterstaff.
	Butt Hand `json:"butt,omitzero"`
	// Spare are the weapons at the belt, and DiscardedWeapons names the broken ones that have been thrown aside.
	Spare            []Hand   `json:"spare,omitzero"`
	DiscardedWeapons []string `json:"wrecked,omitzero"`
	Cloak            Cloak    `json:"cloak,omitzero"`
	Mount            string   `json:"mount,omitzero"`
	Boss             bool     `json:"boss,omitzero"`
	Buckler          bool     `json:"buckler,omitzero"`
	// ShieldSacrifices counts the hits that the shield has taken. Hoards keeps it back for a blow that would fell.
	ShieldSacrifices int  `json:"sacrificed,omitzero"`
	Hoards           bool `json:"hoards,omitzero"`
}

// Temper is what a fighter keeps of their Manner.
type Temper struct {
	Stubborn  bool `json:"stubborn,omitzero"`
	Fanatic   bool `json:"fanatic,omitzero"`
	AsksFirst bool `json:"asks_first,omitzero"`
	Beast     bool `json:"beast,omitzero"`
	DeathSave int  `json:"death_save,omitzero"`
}

// Entanglement is how a fighter is caught up with others.
type Entanglement struct {
	// EngagedWith is the last foe with whom weapons were trapped, pinned or locked.
	EngagedWith entity.ID `json:"engaged,omitzero"`
	// Leads is the foe before whom a pass lets the fighter act in the next round, or whose next hit it parries.
	Leads entity.ID `json:"leads,omitzero"`
	// RoundsTrapped counts the round ends for which the fighter's weapon has been trapped.
	RoundsTrapped int `json:"held,omitzero"`
	// TrappedInCloak marks a weapon trapped in a cloak rather than by another weapon.
	TrappedInCloak bool `json:"snared,omitzero"`
	// Holders are those who have the fighter in a wrestling hold.
	Holders []entity.ID `json:"holders,omitzero"`
}

// SplitNumber splits a name such as "Orc 3". Most names have no number.
func SplitNumber(name string) (stem, number string) {
	space := strings.LastIndexByte(name, ' ')
	if space < 1 || space == len(name)-1 || strings.Trim(name[space+1:], "0123456789") != "" {
		return name, ""
	}
	return name[:space], name[space+1:]
}

// NameAndNumber is SplitNumber for the fighter's name.
func (f *Fighter) NameAndNumber() (name, number string) { return SplitNumber(f.Name) }

// passWasOn reports whether what a pass has gained the fighter holds against a foe. What the GM grants holds against any.
func (f *Fighter) passWasOn(foe *Fighter) bool { return f.Leads == 0 || f.Leads == foe.ID }

// CanAct reports whether the fighter can take a turn.
func (f *Fighter) CanAct(core *rules.D20) bool {
	return f.Fate == "" && !f.HasTrait(core, rules.NoAttacks)
}

// ClassHalfAttacks is twice the attacks a round that class and level give in AD&D 2nd Edition.
func (f *Fighter) ClassHalfAttacks(core *rules.D20) int {
	if f.Warrior {
		return core.WarriorAttacks.At(f.WarriorLevel())
	}
	return 2
}

// Clone returns a copy that is safe to edit. Countdown is replaced, never edited.
func (f Fighter) Clone() Fighter {
	f.Detach()
	return f
}

// Detach makes a plain copy of a fighter safe to edit, without copying it again.
func (f *Fighter) Detach() { f.Conditions = slices.Clone(f.Conditions) }

// HasSkill reports whether the fighter has a skill.
func (f *Fighter) HasSkill(skill string) bool { return slices.Contains(f.Skills, skill) }

// HitDice are a monster's, or a character's level.
func (f *Fighter) HitDice() dice.HitDice { return dice.HitDice{Dice: f.Level, Plus: f.HitDicePlus} }

// Is reports whether the fighter has a nature.
func (f *Fighter) Is(n rules.Nature) bool { return slices.Contains(f.Natures, n) }

// CurrentDex is the fighter's Dexterity as their conditions leave it.
func (f *Fighter) CurrentDex(core *rules.D20) int {
	if len(f.Conditions) == 0 {
		return f.Dex
	}
	return max(f.Dex+f.dexModifiers(core).Total(), min(f.Dex, 1))
}

// AttacksInRound is how many attacks the main weapon makes in a round. An odd half falls on the even rounds.
func (f *Fighter) AttacksInRound(round int) int {
	attacksBy := func(round int) int { return f.HalfAttacks * round / 2 }
	return attacksBy(round) - attacksBy(round-1)
}

// AttackRateText writes the attacks a round, as "1" or "3/2".
func (f *Fighter) AttackRateText() string {
	if f.HalfAttacks%2 == 1 {
		return fmt.Sprintf("%d/2", f.HalfAttacks)
	}
	return fmt.Sprint(f.HalfAttacks / 2)
}

// SetHeatPenalty sets the penalty for hours of exertion in the heat. Practice in
// partial armour halves it, unless the day is scorching.
func (f *Fighter) SetHeatPenalty(core *rules.D20, armourAC, hours int, scorching bool) {
	penalty := min(hours, max(core.HeatBelowAC-armourAC, 0))
	if f.HasSkill("partial armour") && !scorching {
		penalty /= 2
	}
	f.Heat = -penalty
}

// RealHP is the hit points that the fighter would have without subdual damage.
func (f *Fighter) RealHP() int { return f.HP + f.Subdual }

// Health writes hit points, and the defence pool if there is one.
func (f *Fighter) Health() string {
	if f.MaxDP > 0 {
		return fmt.Sprintf("%d/%d hp, %d/%d DP", f.HP, f.MaxHP, f.DP, f.MaxDP)
	}
	return fmt.Sprintf("%d/%d hp", f.HP, f.MaxHP)
}

// SizeDifference counts how many sizes a is larger than b.
func SizeDifference(a, b string) int {
	return slices.Index(roster.Sizes(), a) - slices.Index(roster.Sizes(), b)
}
