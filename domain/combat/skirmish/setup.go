package skirmish

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/domain/saga"
)

const maxFigure = 99

// MaxSides is how many sides a skirmish can have.
const MaxSides = 4

// Side is a place among the set-up's Sides. Each side is the foe of every other.
type Side int

// Setup is what the GM arranges before a skirmish begins.
type Setup struct {
	Sides    []string  `json:"sides,omitzero"`
	Entrants []Entrant `json:"entrants,omitzero"`
	// Timed marks a timed scene, such as a chase, which goes on until the GM ends it.
	Timed bool  `json:"peaceful,omitzero"`
	Field Field `json:"field,omitzero"`
}

// Entrant is a character or a group on one side.
type Entrant struct {
	ID   entity.ID `json:"id,omitzero"`
	Side Side      `json:"side,omitzero"`
	// Afoot leaves any horses behind.
	Afoot    bool `json:"afoot,omitzero"`
	Diceless bool `json:"diceless,omitzero"`
}

// Field is what holds for everyone.
type Field struct {
	// Sight is one of the rules' sights, or empty for a clear day.
	Sight string `json:"sight,omitzero"`
	// BotchDice are added to every Attack and Defense, beyond the sight's own.
	BotchDice int `json:"botch_dice,omitzero"`
}

func (u *Setup) normalise() error {
	checks := []error{
		entity.CheckRange("the number of sides", len(u.Sides), 2, MaxSides),
		entity.CheckRange("the extra botch dice", u.Field.BotchDice, 0, 10),
	}
	for i, name := range u.Sides {
		u.Sides[i] = entity.Tidy(name)
		checks = append(checks, entity.CheckName("a side", u.Sides[i]))
	}
	for _, e := range u.Entrants {
		checks = append(checks, u.checkSide(e.Side))
	}
	return entity.FirstError(checks...)
}

func (u *Setup) checkSide(side Side) error {
	return entity.CheckRange("the side", int(side)+1, 1, len(u.Sides))
}

// AddSide makes room for one more side.
func (u *Setup) AddSide() {
	u.Sides = append(u.Sides, entity.UniqueName("The others", u.Sides))
}

// DropSide takes a side out, with all who are on it.
func (u *Setup) DropSide(side Side) {
	if u.checkSide(side) != nil {
		return
	}
	u.Sides = slices.Delete(u.Sides, int(side), int(side)+1)
	u.Entrants = slices.DeleteFunc(u.Entrants, func(e Entrant) bool { return e.Side == side })
	for i, e := range u.Entrants {
		if e.Side > side {
			u.Entrants[i].Side--
		}
	}
}

// Has reports whether a character or group is entered by name.
func (u *Setup) Has(id entity.ID) bool {
	return slices.ContainsFunc(u.Entrants, func(e Entrant) bool { return e.ID == id })
}

// Withdraw takes an entrant out.
func (u *Setup) Withdraw(id entity.ID) {
	u.Entrants = slices.DeleteFunc(u.Entrants, func(e Entrant) bool { return e.ID == id })
}

// EditSetup edits the set-up of a skirmish that has not begun.
func (s *Skirmish) EditSetup(edit func(*Setup)) error {
	edit(&s.Setup)
	return s.expect(combat.Planning)
}

// Person is someone from the roster, with any horse that they ride.
type Person struct {
	Name   string
	Player bool
	Sheet  *saga.Sheet
	Horse  *Person
}

// Recruit is an Entrant gathered from the campaign. Group is nil for one person.
type Recruit struct {
	Entrant
	Group  *saga.Group
	People []Person
}

// Begin fixes the set-up, and has everyone roll Initiative.
func (s *Skirmish) Begin(recruits []Recruit, r *rules.Saga, date string) error {
	if err := s.expect(combat.Planning); err != nil {
		return err
	}
	s.Rules = r
	s.Date = date
	s.Phase = combat.Fighting
	for _, recruit := range recruits {
		if err := s.enlist(recruit); err != nil {
			return err
		}
	}
	for side, name := range s.Setup.Sides {
		if !s.sideCanFight(Side(side)) && !s.goesOn() {
			return entity.Refuse(ErrNotAllowed, "nobody who can fight is on the side of %s", name)
		}
	}
	s.State.LadderStale = true
	return s.Setup.Field.check(r)
}

// Reinforce brings in a latecomer, who rolls Initiative at the start of the next round.
// One whose side follows the last makes a new side, under their own name.
func (s *Skirmish) Reinforce(recruit Recruit) error {
	first := len(s.State.Parties)
	if err := s.expect(combat.Fighting); err != nil {
		return err
	}
	if err := s.enlist(recruit); err != nil {
		return err
	}
	s.Setup.Entrants = append(s.Setup.Entrants, recruit.Entrant)
	for _, p := range s.State.Parties[first:] {
		p.Arrives = s.State.Round + 1
	}
	p := s.State.Parties[first]
	if int(p.Side) == len(s.Setup.Sides) {
		s.Setup.Sides = append(s.Setup.Sides, p.Name)
	}
	s.logForGM("%s will join in round %d.", p.Name, p.Arrives)
	return nil
}

func (s *Skirmish) addParty(p Party) *Party {
	s.stirAll()
	p.ID = len(s.State.Parties) + 1
	s.State.Parties = append(s.State.Parties, &p)
	return &p
}

func (s *Skirmish) enlist(r Recruit) error {
	if len(r.People) == 0 {
		return entity.Refuse(ErrNotAllowed, "a group with nobody fit to fight cannot take the field")
	}
	p := s.addParty(Party{Name: r.People[0].Name, Side: r.Side, Vanguard: r.People[0].Sheet.Character})
	for _, person := range r.People {
		f, err := s.addFighter(person, p)
		if err != nil {
			return err
		}
		if person.Horse == nil || r.Afoot {
			continue
		}
		steed := s.addParty(Party{Name: person.Horse.Name, Side: r.Side, Vanguard: person.Horse.Sheet.Character})
		horse, err := s.addFighter(*person.Horse, steed)
		if err != nil {
			return err
		}
		f.Mount, horse.Rider = horse.ID, f.ID
		// A rider who has a lance comes on with it couched.
		if i := slices.IndexFunc(s.available(f), func(a saga.Arm) bool { return a.OnFoot != "" }); i >= 0 {
			f.Weapon = s.available(f)[i].Name
		}
	}
	p.Situation.Diceless = r.Diceless && !s.Front(p).Player
	if group := r.Group; group != nil {
		orFirst := func(id entity.ID) entity.ID { return p.Members[max(slices.Index(p.Members, id), 0)] }
		p.Name = group.Name
		p.Group = true
		p.Training = group.Training
		p.Vanguard, p.Leader = orFirst(group.Vanguard), orFirst(group.Leader)
		p.Trained = s.troop(p).WhyUntrained() == ""
	}
	return nil
}

func (s *Skirmish) addFighter(person Person, p *Party) (*Fighter, error) {
	sheet := person.Sheet.Clone()
	if s.Fighter(sheet.Character) != nil {
		return nil, entity.Refuse(ErrNotAllowed, "%s is in the skirmish twice", person.Name)
	}
	f := &Fighter{
		ID: sheet.Character, Name: person.Name, Player: person.Player, Profile: sheet.Profile, Health: sheet.Health,
		Start: StartState{
			Wounds: person.Sheet.Health.Wounds, Fatigue: sheet.Health.Fatigue, Confidence: sheet.ConfidencePoints,
			Virtues: len(sheet.Virtues), Gear: len(sheet.Gear),
		},
	}
	weapon, shield := s.Body(f).UsualArms()
	f.Weapon, f.Shield = weapon.Name, shield.Name
	f.Ready = weapon.Spanning != nil
	p.Members = append(p.Members, f.ID)
	s.State.Fighters = append(s.State.Fighters, f)
	return f, nil
}

func (f Field) check(r *rules.Saga) error {
	if f.Sight == "" {
		return nil
	}
	names := make([]string, len(r.Sights))
	for i, sight := range r.Sights {
		names[i] = sight.Name
	}
	return entity.CheckOneOf("the sight", f.Sight, names...)
}
