package main

import (
	"errors"
	"fmt"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

type sagaCmd struct {
	Sheet  sagaSheetCmd     `cmd:"" help:"Give a character a saga sheet, or change it."`
	Show   sagaCharacterArg `cmd:"" help:"Show a character's combat scores and health."`
	Rest   sagaRestCmd      `cmd:"" help:"Rest for part of a day. The calendar brings nights and Recovery rolls."`
	Group  sagaGroupCmd     `cmd:"" help:"Form a group, change it or show it."`
	Start  sagaStartCmd     `cmd:"" help:"Begin a skirmish."`
	Act    sagaActCmd       `cmd:"" help:"Give one order in a skirmish; with no deed, the one that Muster proposes."`
	Round  sagaRoundCmd     `cmd:"" help:"Have Muster play the rest of a skirmish's round."`
	Auto   sagaAutoCmd      `cmd:"" help:"Have Muster play a skirmish out, and apply its results."`
	Apply  sagaApplyCmd     `cmd:"" help:"Apply a decided skirmish's results to the sheets."`
	End    sagaEndCmd       `cmd:"" help:"End a skirmish as it stands, and apply its results."`
	Ladder skirmishArg      `cmd:"" help:"Show how a skirmish stands, and the deeds open to whoever is next."`
	Remove sagaRemoveCmd    `cmd:"" help:"Delete a skirmish."`
}

type sagaSheetCmd struct {
	sagaCharacterArg
	From string `placeholder:"STOCK" help:"Start afresh from a stock sheet, such as man-at-arms, knight or warhorse."`

	Int, Per, Pre, Com, Str, Sta, Dex, Qik *int `placeholder:"N"`

	Size         *int     `placeholder:"N" help:"0 leaves it to a Virtue such as Large."`
	Brave, Loyal *int     `placeholder:"N"`
	Confidence   *int     `placeholder:"N" help:"The score, with three points for each."`
	Ability      []string `sep:"none" placeholder:"NAME=SCORE[:SPECIALTY]"`
	Puissant     []string `sep:"none" placeholder:"ABILITY"`
	Virtue       []string `sep:"none" placeholder:"NAME" help:"These replace the sheet's Virtues and Flaws."`
	Gear         []string `sep:"none" placeholder:"NAME" help:"These replace the sheet's gear and armour. NAME=LOAD is a sundry."`
	Spare        []string `sep:"none" placeholder:"NAME" help:"A weapon that is owned but not carried."`
	Magus        *bool    `negatable:""`
	Horse        string   `enum:",riding,battle" default:"" help:"Make this a horse's sheet: riding, or battle for a battle-trained one."`
	Barding      []int    `placeholder:"PROTECTION,LOAD" help:"A horse's barding, by your own figures."`
	Rides        *string  `placeholder:"HORSE" help:"The character's mount; empty for none."`
	Wound        []string `placeholder:"LEVEL" help:"Add a wound: light, medium, heavy, incapacitating or fatal."`
	Chirurgy     *int     `placeholder:"N" help:"The score of whoever tends the wounds."`
}

func (c *sagaSheetCmd) Change(s *session) error {
	return s.withCharacter(c.Character, func(id entity.ID) error {
		return s.EditSagaSheet(id, "the saga sheet", func(sheet *saga.Sheet) error { return c.fill(s, sheet) })
	})
}

func (c *sagaSheetCmd) fill(s *session, sheet *saga.Sheet) (err error) {
	if c.From != "" {
		sheet.Profile, err = saga.StockProfile(s.Rules().Saga, c.From)
		if err != nil {
			return err
		}
	}
	c.setFigures(sheet)
	if c.Rides != nil {
		sheet.Mount, err = s.findOptionalCharacter(*c.Rides)
		if err != nil {
			return err
		}
	}
	if err := c.setAbilities(sheet, s.Rules().Saga); err != nil {
		return err
	}
	if err := c.setGear(sheet, s.Rules().Saga); err != nil {
		return err
	}
	if c.Ability != nil || c.Virtue != nil || c.Puissant != nil {
		for _, name := range sheet.UnknownNames(s.Rules().Saga) {
			s.note(fmt.Sprintf("%q is on the sheet, but no rule of combat uses it.", name))
		}
	}
	if err := c.setHorse(sheet); err != nil {
		return err
	}
	return each(c.Wound, func(name string) error {
		level, err := entity.Find("level of wound", name, saga.Levels(), saga.Level.Label)
		sheet.Health.Wounds = append(sheet.Health.Wounds, saga.Wound{Level: level})
		return err
	})
}

func (c *sagaSheetCmd) setFigures(sheet *saga.Sheet) {
	for i, flag := range []*int{c.Int, c.Per, c.Pre, c.Com, c.Str, c.Sta, c.Dex, c.Qik} {
		setIfGiven(&sheet.Scores[i], flag)
	}
	setIfGiven(&sheet.Size, c.Size)
	setIfGiven(&sheet.Brave, c.Brave)
	setIfGiven(&sheet.Loyal, c.Loyal)
	setIfGiven(&sheet.Magus, c.Magus)
	setIfGiven(&sheet.Health.Chirurgy, c.Chirurgy)
	if c.Confidence != nil {
		sheet.Confidence = *c.Confidence
		sheet.ConfidencePoints = 3 * sheet.Confidence
	}
}

func (c *sagaSheetCmd) setAbilities(sheet *saga.Sheet, r *rules.Saga) error {
	if c.Virtue != nil {
		sheet.Virtues = c.Virtue
	}
	for _, ability := range c.Puissant {
		sheet.MakePuissant(r, ability)
	}
	flag := pairFlag{"--ability", "NAME=SCORE[:SPECIALTY]"}
	if err := flag.refuseClash(c.Ability); err != nil {
		return err
	}
	return each(c.Ability, func(text string) error {
		if !strings.Contains(text, "=") {
			return flag.refuse(text)
		}
		return sheet.SetAbility(r, text)
	})
}

func (c *sagaSheetCmd) setGear(sheet *saga.Sheet, r *rules.Saga) error {
	if c.Gear != nil {
		sheet.Gear = nil
		sheet.Armour = saga.Armour{}
	}
	equip := func(name string) error { return sheet.Equip(r, name) }
	if err := each(c.Gear, equip); err != nil {
		return err
	}
	carried := len(sheet.Gear)
	if err := each(c.Spare, equip); err != nil {
		return err
	}
	err := sheet.Normalise(r)
	for i := carried; i < len(sheet.Gear); i++ {
		sheet.Gear[i].Stowed = true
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
	setIfGiven(&horse, sheet.Horse)
	if c.Horse != "" {
		horse.BattleTrained = c.Horse == "battle"
	}
	if c.Barding != nil {
		horse.Protection, horse.Load = c.Barding[0], c.Barding[1]
	}
	sheet.Horse = &horse
	return nil
}

// sagaCharacterArg names the character whose saga sheet a command shows.
type sagaCharacterArg struct {
	Character string `arg:""`
}

func (c *sagaCharacterArg) Show(s *session) error {
	sheet, err := s.findSagaSheet(c.Character)
	if err != nil {
		return err
	}
	return s.print(viewSagaSheet(s.Campaign().Body(sheet, s.Rules().Saga)))
}

func (s *session) findSagaSheet(name string) (*saga.Sheet, error) {
	id, err := s.findCharacter(name)
	if sheet := s.Campaign().SagaSheets.Get(id); sheet != nil || err != nil {
		return sheet, err
	}
	return nil, fmt.Errorf("%s has no saga sheet: make one with musterctl saga sheet", s.Campaign().NameOf(id))
}

type sagaRestCmd struct {
	sagaCharacterArg
	Minutes int  `default:"60"`
	Active  bool `help:"Not truly resting, which doubles the time that Fatigue takes."`
	Strain  bool `help:"In place of a rest, do more than the wounds allow."`
}

func (c *sagaRestCmd) Change(s *session) error {
	if err := s.refuseUnused(unused{c.Strain, "--minutes --active", "--strain takes the place of a rest"}); err != nil {
		return err
	}
	return s.withCharacter(c.Character, func(id entity.ID) error {
		return s.GiveSagaCare(id, saga.Care{Minutes: c.Minutes, Active: c.Active, Strain: c.Strain})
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

func viewSagaSheet(b saga.Body) sagaView {
	_, shield := b.UsualArms()
	v := sagaView{
		Name: b.Name, Size: b.EffectiveSize(), Walk: b.Walk().Total(), body: b,
		Load: b.Load().Total(), Burden: b.Burden(), Encumbrance: b.Encumbrance().Total(),
		Protection: b.Armour.Rate(b.Rules).Protection, Soak: b.Soak("").Total(),
		Evasion: b.Evasion(shield, false).Total(), EvasionNoShield: b.Evasion(saga.Arm{}, false).Total(),
		Wounds: []string{}, Fatigue: b.FatigueLevel().Name, Penalty: b.Penalty().Total(), Warnings: orEmpty(b.Warnings()),
	}
	total := func(sum explain.Sum) *int {
		if sum == nil {
			return nil
		}
		return new(sum.Total())
	}
	for _, l := range b.Lines() {
		line := sagaLineView{l.Weapon, l.Init.Total(), total(l.Attack), l.Defense.Total(), l.NoShield.Total(), total(l.Damage)}
		v.Lines = append(v.Lines, line)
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
		fmt.Sprintf("Size %+d, Load %d, Burden %d, Encumbrance %d, Soak %+d, Evasion %+d, walk %d paces.",
			v.Size, v.Load, v.Burden, v.Encumbrance, v.Soak, v.Evasion, v.Walk),
		"Weapon\tInit\tAttack\tDefense\tDamage",
	}
	for _, l := range b.Lines() {
		cells := l.Cells()
		lines = append(lines, strings.Join(cells[:], "\t"))
	}
	return append(lines, v.Warnings...)
}
