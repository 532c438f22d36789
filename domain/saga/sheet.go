// Package saga holds what the Ars Magica saga keeps between fights: sheets
// with their gear and armour, wounds and recovery, and groups with their
// training. It also has the stress die. Package skirmish plays the fights.
package saga

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"muster/domain/entity"
	"muster/domain/rules"
)

// The kinds of refusal, beside those of package entity.
var (
	ErrNoGroup    = errors.New("that group no longer exists")
	ErrMismatch   = errors.New("the members' scores are too far apart")
	ErrCannotWear = errors.New("that armour cannot be worn")
)

// Characteristic indexes Scores.
type Characteristic int

// The Characteristics.
const (
	Int Characteristic = iota
	Per
	Pre
	Com
	Str
	Sta
	Dex
	Qik
)

// Scores has a figure for each Characteristic.
type Scores [8]int

// Characteristics lists them in the order of a sheet.
func Characteristics() []Characteristic {
	return []Characteristic{Int, Per, Pre, Com, Str, Sta, Dex, Qik}
}

// Label is the Characteristic's three letters.
func (c Characteristic) Label() string {
	return [...]string{"Int", "Per", "Pre", "Com", "Str", "Sta", "Dex", "Qik"}[c]
}

// CharacteristicCalled is the one with those three letters, or Int.
func CharacteristicCalled(label string) Characteristic {
	named := func(c Characteristic) bool { return strings.EqualFold(c.Label(), label) }
	return Characteristic(max(slices.IndexFunc(Characteristics(), named), 0))
}

// The Abilities that the rules call for by name.
const (
	Brawl         = "Brawl"
	singleWeapon  = "Single Weapon"
	Bows          = "Bows"
	Athletics     = "Athletics"
	Ride          = "Ride"
	Leadership    = "Leadership"
	Finesse       = "Finesse"
	Concentration = "Concentration"
	crossbow      = "Crossbow"
	soldiering    = "Profession: Soldier"
)

const (
	maxScore   = 30
	maxAbility = 99
	maxListed  = 100
)

// Sheet is a character's figures in the saga. A published Sheet is immutable.
type Sheet struct {
	Character entity.ID
	// Mount is the character's horse, which has a sheet of its own.
	Mount entity.ID
	Profile
	Health Health
	// Pending is the rest or strain that waits for dice.
	Pending *PendingCare
}

// Profile is the part of a sheet that the GM writes.
type Profile struct {
	Scores Scores `json:"scores,omitzero"`
	// A Size of 0 gives way to a Virtue's.
	Size  int `json:"size,omitzero"`
	Brave int `json:"brave,omitzero"`
	Loyal int `json:"loyal,omitzero"`
	// Confidence is the score, and ConfidencePoints what is left to spend.
	Confidence       int       `json:"confidence,omitzero"`
	ConfidencePoints int       `json:"confidence_points,omitzero"`
	Abilities        []Ability `json:"abilities,omitzero"`
	Virtues          []string  `json:"virtues,omitzero"`
	Gear             []Item    `json:"gear,omitzero"`
	Armour           Armour    `json:"armour,omitzero"`
	TypedSoak        *int      `json:"typed_soak,omitzero"`
	Magus            bool      `json:"magus,omitzero"`
	// CastingBonus is whatever else adds to a spell's Initiative.
	CastingBonus int     `json:"casting_bonus,omitzero"`
	Powers       []Power `json:"powers,omitzero"`
	// Horse is replaced, never edited.
	Horse *Horse `json:"horse,omitzero"`
}

// Ability is a score on a sheet. One listed at 0 has some experience, and so takes no more botch dice.
type Ability struct {
	Name      string `json:"name,omitzero"`
	Score     int    `json:"score,omitzero"`
	Specialty string `json:"specialty,omitzero"`
	Puissant  bool   `json:"puissant,omitzero"`
}

// String writes the Ability in full: "Single Weapon 5, Puissant (axe)".
func (a Ability) String() string {
	text := fmt.Sprintf("%s %d", a.Name, a.Score)
	if a.Puissant {
		text += ", Puissant"
	}
	if a.Specialty != "" {
		text += " (" + a.Specialty + ")"
	}
	return text
}

// Power is a creature's power, which has an Initiative of its own.
type Power struct {
	Name string `json:"name,omitzero"`
	Init int    `json:"init,omitzero"`
}

// Horse is what only a mount has. No source has figures for barding, so they are the GM's.
type Horse struct {
	BattleTrained bool   `json:"battle_trained,omitzero"`
	Saddle        string `json:"saddle,omitzero"`
	Barding       string `json:"barding,omitzero"`
	Protection    int    `json:"protection,omitzero"`
	Load          int    `json:"load,omitzero"`
}

// Key is the id of the sheet's character.
func (s Sheet) Key() entity.ID { return s.Character }

// Clone returns a copy that is safe to edit.
func (s *Sheet) Clone() *Sheet {
	clone := *s
	clone.Profile = s.Profile.Clone()
	clone.Health = s.Health.Clone()
	return &clone
}

// Clone returns a copy that is safe to edit.
func (p Profile) Clone() Profile {
	p.Abilities = slices.Clone(p.Abilities)
	p.Virtues = slices.Clone(p.Virtues)
	p.Gear = slices.Clone(p.Gear)
	p.Powers = slices.Clone(p.Powers)
	p.Armour.Areas = slices.Clone(p.Armour.Areas)
	p.Armour.Pieces = slices.Clone(p.Armour.Pieces)
	return p
}

// StockProfile is one of the rules' sheets to start from.
func StockProfile(r *rules.Saga, name string) (Profile, error) {
	s, err := entity.Find("stock sheet", name, r.Gear.Stock, func(s rules.StockSheet) string { return s.Name })
	if err != nil {
		return Profile{}, err
	}
	p := Profile{Size: s.Size, Brave: s.Brave, Loyal: s.Loyal, Magus: s.Magus}
	p.Confidence = s.Confidence
	p.ConfidencePoints = 3 * s.Confidence
	copy(p.Scores[:], s.Scores)
	if s.Horse {
		p.Horse = &Horse{BattleTrained: s.BattleTrained}
	}
	for _, text := range s.Abilities {
		if err := p.SetAbility(r, text); err != nil {
			return p, err
		}
	}
	for _, item := range s.Gear {
		if err := p.Equip(r, item); err != nil {
			return p, err
		}
	}
	return p, nil
}

// appendFolded appends the form in which names in the rules are compared, so that
// "long sword", "Longsword" and "sword, long" are one.
func appendFolded(to []byte, name string) []byte {
	if kind, sort, inverted := strings.Cut(name, ","); inverted {
		name = sort + kind
	}
	for _, r := range name {
		switch r {
		case ' ', '\t', '-', '\'', '’', ':', '/', '(', ')':
		default:
			to = utf8.AppendRune(to, unicode.ToLower(r))
		}
	}
	return to
}

// isCalled reports whether text is a name or one of its other forms.
func isCalled(text, name string, also ...string) bool {
	if text == name {
		return true
	}
	var room [2][32]byte
	want := appendFolded(room[0][:0], text)
	is := func(other string) bool { return bytes.Equal(want, appendFolded(room[1][:0], other)) }
	return is(name) || slices.ContainsFunc(also, is)
}

// abilityName is the rules' spelling of an Ability or Form, or else the GM's own.
func abilityName(r *rules.Saga, name string) string {
	for _, known := range slices.Concat(r.Abilities, r.Forms) {
		stem := strings.TrimSuffix(known, "s")
		if isCalled(name, stem, stem+"s", strings.TrimSuffix(known, " Weapon"), strings.TrimPrefix(known, "Profession: ")) {
			return known
		}
	}
	return entity.Tidy(name)
}

// SetAbility sets an Ability from text such as "Single Weapon=5:heater shield". With no score, it is listed at 0.
func (p *Profile) SetAbility(r *rules.Saga, text string) (err error) {
	name, rest, scored := strings.Cut(text, "=")
	a := p.ensureAbility(abilityName(r, name))
	if scored {
		score, specialty, _ := strings.Cut(rest, ":")
		a.Specialty = specialty
		a.Score, err = entity.ReadNumber(score)
		if err != nil {
			return fmt.Errorf("%s: %w", a.Name, err)
		}
	}
	return nil
}

// MakePuissant gives the Virtue Puissant in an Ability.
func (p *Profile) MakePuissant(r *rules.Saga, ability string) {
	p.ensureAbility(abilityName(r, ability)).Puissant = true
}

func (p *Profile) ensureAbility(name string) *Ability {
	if a := p.ability(name); a != nil {
		return a
	}
	p.Abilities = append(p.Abilities, Ability{Name: name})
	return &p.Abilities[len(p.Abilities)-1]
}

func (p *Profile) ability(name string) *Ability {
	for i := range p.Abilities {
		if strings.EqualFold(p.Abilities[i].Name, name) {
			return &p.Abilities[i]
		}
	}
	return nil
}

// Normalise tidies the sheet's words and refuses one that is impossible.
func (s *Sheet) Normalise(r *rules.Saga) error {
	for _, normalise := range []func(*rules.Saga) error{s.normaliseVirtues, s.normaliseGear, s.Armour.normalise} {
		if err := normalise(r); err != nil {
			return err
		}
	}
	longest := max(len(s.Abilities), len(s.Virtues), len(s.Gear), len(s.Powers))
	checks := []error{
		s.Health.check(),
		checkScore("Size", s.Size), checkScore("Brave", s.Brave), checkScore("Loyal", s.Loyal),
		checkScore("the casting bonus", s.CastingBonus),
		entity.CheckRange("Confidence", s.Confidence, 0, maxScore),
		entity.CheckRange("Confidence Points", s.ConfidencePoints, 0, maxAbility),
		entity.CheckRange("the length of a list on the sheet", longest, 0, maxListed),
	}
	for _, c := range Characteristics() {
		checks = append(checks, checkScore(c.Label(), s.Scores[c]))
	}
	for i := range s.Abilities {
		a := &s.Abilities[i]
		a.Name = abilityName(r, a.Name)
		a.Specialty = entity.Tidy(a.Specialty)
		checks = append(checks, entity.CheckName("an Ability", a.Name),
			entity.CheckRange(a.Name, a.Score, 0, maxAbility), entity.CheckText("a specialty", a.Specialty))
		if s.ability(a.Name) != a {
			checks = append(checks, entity.Refuse(entity.ErrNameTaken, "%s is on the sheet twice", a.Name))
		}
	}
	for i, p := range s.Powers {
		s.Powers[i].Name = entity.Tidy(p.Name)
		checks = append(checks, entity.CheckName("a power", p.Name),
			entity.CheckRange("a power's Initiative", p.Init, -maxAbility, maxAbility))
	}
	if s.TypedSoak != nil {
		checks = append(checks, entity.CheckRange("Soak", *s.TypedSoak, -maxAbility, maxAbility))
	}
	if h := s.Horse; h != nil {
		checks = append(checks, entity.CheckRange("the barding's Protection", h.Protection, 0, maxAbility),
			entity.CheckRange("the barding's Load", h.Load, 0, maxAbility), entity.CheckText("the barding", h.Barding))
	}
	return entity.FirstError(checks...)
}

func checkScore(what string, score int) error {
	return entity.CheckRange(what, score, -maxScore, maxScore)
}

const cautious = "Cautious with "

func (p *Profile) normaliseVirtues(r *rules.Saga) error {
	var names []string
	for _, name := range p.Virtues {
		name = entity.Tidy(name)
		if err := entity.CheckName("a Virtue", name); err != nil {
			return err
		}
		if ability, is := strings.CutPrefix(strings.ToLower(name), "puissant "); is {
			p.MakePuissant(r, ability)
			continue
		}
		if ability, is := strings.CutPrefix(strings.ToLower(name), strings.ToLower(cautious)); is {
			name = cautious + abilityName(r, ability)
		}
		if i := slices.IndexFunc(r.Virtues, func(v rules.Virtue) bool { return isCalled(name, v.Name) }); i >= 0 {
			name = r.Virtues[i].Name
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	p.Virtues = names
	return nil
}

// UnknownNames lists the Abilities and Virtues that the rules of combat do not know, and which may be misspelt.
func (p *Profile) UnknownNames(r *rules.Saga) (names []string) {
	for _, a := range p.Abilities {
		if !slices.Contains(r.Abilities, a.Name) && !slices.Contains(r.Forms, a.Name) {
			names = append(names, a.Name)
		}
	}
	for _, name := range p.Virtues {
		known := slices.ContainsFunc(r.Virtues, func(v rules.Virtue) bool { return v.Name == name })
		if !known && !strings.HasPrefix(name, cautious) {
			names = append(names, name)
		}
	}
	return names
}
