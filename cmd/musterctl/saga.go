package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

type sagaCmd struct {
	Sheet  sagaSheetCmd  `cmd:"" help:"Give a character a saga sheet, or change it."`
	Show   sagaShowCmd   `cmd:"" help:"Show a character's combat scores and health."`
	Rest   sagaRestCmd   `cmd:"" help:"Rest for part of a day. The calendar brings nights and Recovery rolls."`
	Group  sagaGroupCmd  `cmd:"" help:"Form a group, change it or show it."`
	Start  sagaStartCmd  `cmd:"" help:"Begin a skirmish."`
	Act    sagaActCmd    `cmd:"" help:"Give one order in a skirmish; with no deed, the one that Muster proposes."`
	Round  sagaRoundCmd  `cmd:"" help:"Have Muster play the rest of a skirmish's round."`
	Auto   sagaAutoCmd   `cmd:"" help:"Have Muster play a skirmish out, and apply its results."`
	Apply  sagaApplyCmd  `cmd:"" help:"Apply a decided skirmish's results to the sheets."`
	Ladder sagaLadderCmd `cmd:"" help:"Show how a skirmish stands, and the deeds open to whoever is next."`
	Remove sagaRemoveCmd `cmd:"" help:"Delete a skirmish."`
}

type sagaSheetCmd struct {
	Character                              string   `arg:""`
	From                                   string   `placeholder:"STOCK" help:"Start afresh from a stock sheet, such as man-at-arms, knight or warhorse."`
	Int, Per, Pre, Com, Str, Sta, Dex, Qik *int     `placeholder:"N"`
	Size                                   *int     `placeholder:"N" help:"0 leaves it to a Virtue such as Large."`
	Brave, Loyal                           *int     `placeholder:"N"`
	Confidence                             *int     `placeholder:"N" help:"The score, with three points for each."`
	Ability                                []string `sep:"none" placeholder:"NAME=SCORE[:SPECIALTY]"`
	Puissant                               []string `sep:"none" placeholder:"ABILITY"`
	Virtue                                 []string `sep:"none" placeholder:"NAME" help:"These replace the sheet's Virtues and Flaws."`
	Gear                                   []string `sep:"none" placeholder:"NAME" help:"These replace the sheet's gear and armour. NAME=LOAD is a sundry."`
	Spare                                  []string `sep:"none" placeholder:"NAME" help:"A weapon that is owned but not carried."`
	Magus                                  *bool    `negatable:""`
	Horse                                  string   `enum:",riding,battle" default:"" help:"Make this a horse's sheet: riding, or battle for a battle-trained one."`
	Barding                                []int    `placeholder:"PROTECTION,LOAD" help:"A horse's barding, by your own figures."`
	Rides                                  *string  `placeholder:"HORSE" help:"The character's mount; empty for none."`
	Wound                                  []string `placeholder:"LEVEL" help:"Add a wound: light, medium, heavy, incapacitating or fatal."`
	Chirurgy                               *int     `placeholder:"N" help:"The score of whoever tends the wounds."`
}

func (c *sagaSheetCmd) Run(s *session) error {
	return s.reportSaga(c.Character, func(id entity.ID) error {
		return s.EditSagaSheet(id, "the saga sheet", func(sheet *saga.Sheet) (err error) {
			r := s.Rules().Saga
			if c.From != "" {
				if sheet.Profile, err = saga.Stock(r, c.From); err != nil {
					return err
				}
			}
			c.setFigures(sheet)
			if c.Rides != nil {
				if sheet.Mount = 0; *c.Rides != "" {
					sheet.Mount, err = s.character(*c.Rides)
				}
			}
			return entity.FirstError(err, c.setLists(sheet, r, s), c.setHorse(sheet), each(c.Wound, func(name string) error {
				level, err := entity.Find("level of wound", name, saga.Levels(), saga.Level.Label)
				sheet.Health.Wounds = append(sheet.Health.Wounds, saga.Wound{Level: level})
				return err
			}))
		})
	})
}

func (c *sagaSheetCmd) setFigures(sheet *saga.Sheet) {
	for i, flag := range []*int{c.Int, c.Per, c.Pre, c.Com, c.Str, c.Sta, c.Dex, c.Qik} {
		set(&sheet.Scores[i], flag)
	}
	set(&sheet.Size, c.Size)
	set(&sheet.Brave, c.Brave)
	set(&sheet.Loyal, c.Loyal)
	set(&sheet.Magus, c.Magus)
	set(&sheet.Health.Chirurgy, c.Chirurgy)
	if c.Confidence != nil {
		sheet.Confidence, sheet.ConfidencePoints = *c.Confidence, 3**c.Confidence
	}
}

func (c *sagaSheetCmd) setLists(sheet *saga.Sheet, r *rules.Saga, s *session) error {
	if c.Virtue != nil {
		sheet.Virtues = c.Virtue
	}
	if c.Gear != nil {
		sheet.Gear, sheet.Armour = nil, saga.Armour{}
	}
	for _, ability := range c.Puissant {
		sheet.MakePuissant(r, ability)
	}
	equip := func(name string) error { return sheet.Equip(r, name) }
	err := entity.FirstError(each(c.Ability, func(text string) error {
		_, _, err := pair("--ability", "NAME=SCORE[:SPECIALTY]", text)
		return cmp.Or(err, sheet.Learn(r, text))
	}), each(c.Gear, equip))
	carried := len(sheet.Gear)
	err = entity.FirstError(err, each(c.Spare, equip), sheet.Settle(r))
	for i := range sheet.Gear[carried:] {
		sheet.Gear[carried+i].Stowed = true
	}
	for _, name := range sheet.Unruled(r) {
		if c.Ability != nil || c.Virtue != nil || c.Puissant != nil {
			s.note(fmt.Sprintf("%q is on the sheet, but no rule of combat uses it.", name))
		}
	}
	return err
}

func (c *sagaSheetCmd) setHorse(sheet *saga.Sheet) error {
	if c.Horse == "" && c.Barding == nil {
		return nil
	}
	if c.Barding != nil && (len(c.Barding) != 2 || c.Horse == "" && sheet.Horse == nil) {
		return errors.New("--barding takes PROTECTION,LOAD, and is for a horse")
	}
	var horse saga.Horse
	if set(&horse, sheet.Horse); c.Horse != "" {
		horse.BattleTrained = c.Horse == "battle"
	}
	if c.Barding != nil {
		horse.Protection, horse.Load = c.Barding[0], c.Barding[1]
	}
	sheet.Horse = &horse
	return nil
}

// reportSaga makes any change to a character, and shows their saga sheet.
func (s *session) reportSaga(name string, change func(entity.ID) error) (err error) {
	if change == nil {
		_, err = s.read()
	} else {
		err = s.change(s.onCharacter(name, change))
	}
	if err != nil {
		return err
	}
	sheet, err := s.sagaSheet(name)
	if err != nil {
		return err
	}
	return s.show(newSagaView(s.Campaign().Body(sheet, s.Rules().Saga)))
}

func (s *session) sagaSheet(name string) (*saga.Sheet, error) {
	id, err := s.character(name)
	if sheet := s.Campaign().SagaSheets.Get(id); sheet != nil || err != nil {
		return sheet, err
	}
	return nil, fmt.Errorf("%s has no saga sheet: make one with musterctl saga sheet", s.Campaign().NameOf(id))
}

type sagaShowCmd struct {
	Character string `arg:""`
}

func (c *sagaShowCmd) Run(s *session) error { return s.reportSaga(c.Character, nil) }

type sagaRestCmd struct {
	Character string `arg:""`
	Minutes   int    `default:"60"`
	Active    bool   `help:"Not truly resting, which doubles the time that Fatigue takes."`
	Strain    bool   `help:"In place of a rest, do more than the wounds allow."`
}

func (c *sagaRestCmd) Run(s *session) error {
	return s.reportSaga(c.Character, func(id entity.ID) error {
		return s.Nurse(id, saga.Care{Minutes: c.Minutes, Active: c.Active, Strain: c.Strain})
	})
}

type sagaView struct {
	Name            string         `json:"name"`
	Size            int            `json:"size"`
	Load            int            `json:"load"`
	Burden          int            `json:"burden"`
	Encumbrance     int            `json:"encumbrance"`
	Protection      int            `json:"protection"`
	Soak            int            `json:"soak"`
	Evasion         int            `json:"evasion"`
	EvasionNoShield int            `json:"evasion_no_shield"`
	Walk            int            `json:"walk"`
	Lines           []sagaLineView `json:"lines"`
	Wounds          []string       `json:"wounds"`
	Fatigue         string         `json:"fatigue"`
	Penalty         int            `json:"penalty"`
	Warnings        []string       `json:"warnings"`
	body            saga.Body
}

// sagaLineView has no attack or damage for a line that only defends.
type sagaLineView struct {
	Weapon          string `json:"weapon"`
	Init            int    `json:"init"`
	Attack          *int   `json:"attack"`
	Defense         int    `json:"defense"`
	DefenseNoShield int    `json:"defense_no_shield"`
	Damage          *int   `json:"damage"`
}

func newSagaView(b saga.Body) sagaView {
	_, shield := b.Usual()
	v := sagaView{
		Name: b.Name, Size: b.Bulk(), Load: b.Load().Total(), Burden: b.Burden(), Encumbrance: b.Encumbrance().Total(), Protection: b.Armour.Rate(b.Rules).Protection,
		Soak: b.Soak("").Total(), Evasion: b.Evasion(shield, false).Total(), EvasionNoShield: b.Evasion(saga.Arm{}, false).Total(), Walk: b.Walk().Total(),
		Wounds: []string{}, Fatigue: b.Weariness().Name, Penalty: b.Penalty().Total(), Warnings: append([]string{}, b.Warnings()...), body: b,
	}
	total := func(sum explain.Sum) *int {
		if sum == nil {
			return nil
		}
		return new(sum.Total())
	}
	for _, l := range b.Lines() {
		v.Lines = append(v.Lines, sagaLineView{l.Weapon, l.Init.Total(), total(l.Attack), l.Defense.Total(), l.Bare.Total(), total(l.Damage)})
	}
	for _, w := range b.Wounds {
		v.Wounds = append(v.Wounds, w.String())
	}
	return v
}

func (v sagaView) lines() []string {
	b := v.body
	lines := []string{
		v.Name + ": " + b.Condition() + ".", explain.Sentence(b.Armour.Summary(b.Rules)),
		fmt.Sprintf("Size %+d, Load %d, Burden %d, Encumbrance %d, Soak %+d, Evasion %+d, walk %d paces.", v.Size, v.Load, v.Burden, v.Encumbrance, v.Soak, v.Evasion, v.Walk),
		"Weapon\tInit\tAttack\tDefense\tDamage",
	}
	for _, l := range b.Lines() {
		cells := l.Cells()
		lines = append(lines, strings.Join(cells[:], "\t"))
	}
	return append(lines, v.Warnings...)
}
