package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
)

// Duel is all the rules of a South Seas duel; its TOML explains each figure.
// A duel stores the Duel that it began with, as JSON.
type Duel struct {
	Mending `toml:"-" json:"-"`

	D20     *D20     `toml:"-" json:"melee"`
	Fencing *Fencing `toml:"-" json:"fencing"`

	Guess            int            `toml:"guess" json:"guess,omitzero" range:"-50..50"`
	GuessStep        int            `toml:"guess_step" json:"guess_step,omitzero" range:"-50..50"`
	ReadingBase      int            `toml:"reading_base" json:"reading_base,omitzero" range:"0..50"`
	BestRating       int            `toml:"best_rating" json:"best_rating,omitzero" range:"0..50"`
	InitiativeDie    int            `toml:"initiative_die" json:"initiative_die,omitzero" range:"2..100"`
	BlockAC          int            `toml:"block_ac" json:"block_ac,omitzero" range:"-20..30"`
	GrabAC           int            `toml:"grab_ac" json:"grab_ac,omitzero" range:"-20..30"`
	TwoHandsEase     int            `toml:"two_hands_ease" json:"two_hands_ease,omitzero" range:"-50..50"`
	CalledShot       int            `toml:"called_shot" json:"called_shot,omitzero" range:"-50..50"`
	CalledInitiative int            `toml:"called_initiative" json:"called_initiative,omitzero" range:"-50..50"`
	UselessRounds    dice.Expr      `toml:"useless_rounds" json:"useless_rounds,omitzero" range:"0..1000"`
	Severity         [4]dice.Expr   `toml:"severity" json:"severity,omitzero" range:"0..100"`
	Sap              int            `toml:"sap" json:"sap,omitzero" range:"-50..50"`
	SapHelmed        int            `toml:"sap_helmed" json:"sap_helmed,omitzero" range:"-50..50"`
	SapChance        int            `toml:"sap_chance" json:"sap_chance,omitzero" range:"0..100"`
	SapMost          int            `toml:"sap_most" json:"sap_most,omitzero" range:"0..100"`
	SapRounds        dice.Expr      `toml:"sap_rounds" json:"sap_rounds,omitzero" range:"0..1000"`
	TripSize         int            `toml:"trip_size" json:"trip_size,omitzero" range:"-50..50"`
	TripStationary   int            `toml:"trip_stationary" json:"trip_stationary,omitzero" range:"-50..50"`
	SandRounds       dice.Expr      `toml:"sand_rounds" json:"sand_rounds,omitzero" range:"0..1000"`
	CloakSaves       map[string]int `toml:"cloak_saves" json:"cloak_saves,omitempty" range:"0..50"`
	CloakRibbons     int            `toml:"cloak_ribbons" json:"cloak_ribbons,omitzero" range:"0..50"`
	TrickRating      int            `toml:"trick_rating" json:"trick_rating,omitzero" range:"0..50"`
	HotDamage        dice.Expr      `toml:"hot_damage" json:"hot_damage,omitzero" range:"0..200"`
	HotHits          dice.Expr      `toml:"hot_hits" json:"hot_hits,omitzero" range:"0..100"`
	CrushingGlass    int            `toml:"crushing_glass" json:"crushing_glass,omitzero" range:"0..50"`
	BridgeSaves      [2]int         `toml:"bridge_saves" json:"bridge_saves,omitzero" range:"0..50"`
	MetalArmourAC    int            `toml:"metal_armour_ac" json:"metal_armour_ac,omitzero" range:"-20..30"`
	YieldAt          int            `toml:"yield_at" json:"yield_at,omitzero" range:"1..100"`
	MostRounds       int            `toml:"most_rounds" json:"most_rounds,omitzero" range:"1..1000"`

	Shields      []Weapon       `toml:"shields" json:"shields,omitempty" rows:"3"`
	Improvised   []Weapon       `toml:"improvised" json:"improvised,omitempty" rows:"1..2000"`
	MartialArts  []MartialArt   `toml:"martial_arts" json:"martial_arts,omitempty" rows:"1..2000"`
	Positions    []PlotPosition `toml:"positions" json:"positions,omitempty" rows:"15"`
	Defences     []Form         `toml:"defences" json:"defences,omitempty" rows:"6"`
	Attacks      []Form         `toml:"attacks" json:"attacks,omitempty" rows:"12"`
	Locations    []Location     `toml:"locations" json:"locations,omitempty" rows:"5"`
	Temperaments []Temperament  `toml:"temperaments" json:"temperaments,omitempty" rows:"1..100"`
}

// MartialArt is what a skill in unarmed fighting gives a duelist.
type MartialArt struct {
	Skill      string    `toml:"skill" json:"skill,omitzero"`
	Punch      dice.Expr `toml:"punch" json:"punch,omitzero" range:"-10..200"`
	Kick       dice.Expr `toml:"kick" json:"kick,omitzero" range:"-10..200"`
	ExtraPunch bool      `toml:"extra_punch" json:"extra_punch,omitzero"`
	AC         int       `toml:"ac" json:"ac,omitzero" range:"-50..50"`
	Trips      bool      `toml:"trips" json:"trips,omitzero"`
	FreeBlock  bool      `toml:"free_block" json:"free_block,omitzero"`
}

// Describe says what the art gives.
func (a MartialArt) Describe() string {
	const bare = " with neither weapon nor armour"
	var gifts []string
	addIf := func(applies bool, gift string) {
		if applies {
			gifts = append(gifts, gift)
		}
	}
	addIf(!a.Punch.IsZero(), "a punch of "+a.Punch.String())
	addIf(!a.Kick.IsZero(), "a kick of "+a.Kick.String())
	addIf(a.Trips, "trips on the better of Strength and Dexterity")
	addIf(a.FreeBlock, "a block that costs no attack")
	addIf(a.ExtraPunch, "one more punch"+bare)
	addIf(a.AC != 0, fmt.Sprintf("AC better by %d%s", a.AC, bare))
	return explain.Sentence(strings.Join(gifts, "; "))
}

// PlotPosition is one of the fifteen positions of the dueling plot.
type PlotPosition struct {
	Name    string `toml:"name" json:"name,omitzero"`
	Across  int    `toml:"across" json:"across,omitzero" range:"-1..1"`
	Ahead   int    `toml:"ahead" json:"ahead,omitzero" range:"-1..1"`
	Height  int    `toml:"height" json:"height,omitzero" range:"0..2"`
	Attacks []int  `toml:"attacks" json:"attacks,omitempty" range:"1..12" rows:"1..12"`
}

// Steps counts the steps between two positions.
func (s PlotPosition) Steps(to PlotPosition) int {
	apart := func(a, b int) int { return max(a-b, b-a) }
	return apart(s.Across, to.Across) + apart(s.Ahead, to.Ahead) + apart(s.Height, to.Height)
}

// Form is a defence or an attack on the plot.
type Form struct {
	ID    string   `toml:"id" json:"id,omitzero"`
	Name  string   `toml:"name" json:"name,omitzero"`
	About string   `toml:"about" json:"about,omitzero"`
	Beats []string `toml:"beats" json:"beats,omitempty" rows:"0..100"`
}

// Location is a target for a called shot.
type Location struct {
	ID      string         `toml:"id" json:"id,omitzero"`
	Name    string         `toml:"name" json:"name,omitzero"`
	Results [][]EffectStep `toml:"results" json:"results,omitempty" rows:"1..20"`
}

// Temperament is a way in which Muster chooses a duelist's moves.
type Temperament struct {
	ID          string `toml:"id" json:"id,omitzero"`
	Name        string `toml:"name" json:"name,omitzero"`
	About       string `toml:"about" json:"about,omitzero"`
	Defences    [6]int `toml:"defences" json:"defences,omitzero" range:"0..1000"`
	Moves       [3]int `toml:"moves" json:"moves,omitzero" range:"0..1000"`
	NeverYields bool   `toml:"never_yields" json:"never_yields,omitzero"`
	Studies     bool   `toml:"studies" json:"studies,omitzero"`
	Lean        int    `toml:"lean" json:"lean,omitzero" range:"0..100"`
}

// LeanPercent is how much of a round's worth the temperament may give away. One that does not say has the usual lean.
func (t *Temperament) LeanPercent() int {
	const usual = 5
	return cmp.Or(t.Lean, usual)
}

func (f Form) names() (string, string) { return f.ID, f.Name }

// Position finds a position by name.
func (d *Duel) Position(name string) (PlotPosition, error) {
	return findByIDOrName("position", name, d.Positions, func(s PlotPosition) (string, string) { return s.Name, s.Name })
}

// Defence finds a defence by id or name.
func (d *Duel) Defence(name string) (Form, error) {
	return findByIDOrName("defence", name, d.Defences, Form.names)
}

// Attack finds an attack form by id or name.
func (d *Duel) Attack(name string) (Form, error) {
	if form := &d.Attacks[d.AttackNumber(name)]; form.ID == name {
		return *form, nil
	}
	return findByIDOrName("attack", name, d.Attacks, Form.names)
}

// PositionNumber is the place of a position in its table, from 0, by its exact name.
func (d *Duel) PositionNumber(name string) int {
	for i := range d.Positions {
		if d.Positions[i].Name == name {
			return i
		}
	}
	return 0
}

// DefenceNumber is the place of a defence in its table, from 0, by its id.
func (d *Duel) DefenceNumber(id string) int { return formNumber(d.Defences, id) }

// AttackNumber is the place of an attack in its table, from 0, by its id.
func (d *Duel) AttackNumber(id string) int { return formNumber(d.Attacks, id) }

func formNumber(forms []Form, id string) int {
	for i := range forms {
		if forms[i].ID == id {
			return i
		}
	}
	return 0
}

// Location finds a location by id or name.
func (d *Duel) Location(name string) (Location, error) {
	return findByIDOrName("target for a called shot", name, d.Locations, func(l Location) (string, string) { return l.ID, l.Name })
}

// Temperament finds a temperament by id or name.
func (d *Duel) Temperament(name string) (Temperament, error) {
	return findByIDOrName("temperament", name, d.Temperaments, func(t Temperament) (string, string) { return t.ID, t.Name })
}

// ImprovisedWeapon finds an improvised weapon by name.
func (d *Duel) ImprovisedWeapon(name string) (Weapon, error) {
	return findByIDOrName("improvised weapon", name, d.Improvised, func(w Weapon) (string, string) { return w.Name, w.Name })
}

// Allows reports whether an attack form can be made from a position.
func (d *Duel) Allows(from PlotPosition, attack string) bool {
	// A position lists its attacks by their numbers, which count from 1.
	number := 1 + slices.IndexFunc(d.Attacks, func(f Form) bool { return f.ID == attack })
	return slices.Contains(from.Attacks, number)
}

func (d *Duel) prepare() error {
	checks := []error{checkUnique("positions", d.Positions, func(s PlotPosition) string { return s.Name })}
	for _, l := range d.Locations {
		for _, steps := range l.Results {
			checks = append(checks, d.D20.checkSteps(l.Name, steps))
		}
	}
	for _, p := range d.Fencing.Passes {
		checks = append(checks, d.D20.checkPass(p))
	}
	return entity.FirstError(checks...)
}
