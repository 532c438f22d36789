package main

import (
	"cmp"
	"fmt"
	"strconv"

	"muster/domain/combat"
	"muster/domain/combat/melee"
	"muster/domain/roster"
)

type gameFlag struct {
	Game combat.Game `enum:"osric,south-seas" default:"osric" help:"The rules that THAC0 and attacks follow: ${enum}."`
}

type rosterListCmd struct{ gameFlag }

func (c *rosterListCmd) Run(s *session) error {
	campaign, err := s.read()
	if err != nil {
		return err
	}
	return s.show(listOf(campaign.Characters.All(), func(sheet *roster.Character) characterView { return s.viewCharacter(sheet, c.Game) }))
}

type rosterShowCmd struct {
	Name string `arg:""`
	gameFlag
}

func (c *rosterShowCmd) Run(s *session) error {
	if _, err := s.read(); err != nil {
		return err
	}
	return s.showCharacterIn(c.Name, c.Game)
}

func (s *session) showCharacter(name string) error { return s.showCharacterIn(name, combat.OSRIC) }

func (s *session) showCharacterIn(name string, game combat.Game) error {
	c, err := s.Campaign().CharacterNames().Find(name)
	if err != nil {
		return err
	}
	return s.show(s.viewCharacter(c, game))
}

type characterView struct {
	Name      string        `json:"name"`
	Kind      roster.Kind   `json:"kind"`
	Class     string        `json:"class"`
	Level     int           `json:"level"`
	HD        string        `json:"hd"`
	HP        int           `json:"hp"`
	MaxHP     int           `json:"max_hp"`
	DP        int           `json:"dp"`
	AC        int           `json:"ac"`
	THAC0     int           `json:"thac0"`
	XP        int           `json:"xp"`
	Gold      int           `json:"gold"`
	Status    roster.Status `json:"status"`
	FreeSlots int           `json:"free_slots"`
	Numbed    int           `json:"numbed"`
	Useless   int           `json:"useless"`
	Dueling   int           `json:"dueling"`
	Unarmed   string        `json:"unarmed"`
	Wrestling string        `json:"wrestling"`
	Attacks   []attackView  `json:"attacks"`
	Wounds    []string      `json:"wounds"`
	Notes     []string      `json:"notes"`

	calling string
	details []string
}

type attackView struct {
	Weapon      string `json:"weapon"`
	ToHit       int    `json:"to_hit"`
	Damage      string `json:"damage"`
	DamageBonus int    `json:"damage_bonus"`
	PerRound    string `json:"per_round"`
}

// fighting fills in how the character fights in a game, and returns that as lines of text.
func (v *characterView) fighting(s *session, c *roster.Character, game combat.Game) []string {
	r, fighter := s.Rules(), s.Combatant(c.ID)
	wrestling, _ := fighter.WrestlingDice(r.OSRIC)
	thac0, lines, warnings := fighter.THAC0, fighter.Lines(r.OSRIC), melee.Warnings(c, r)
	if game == combat.SouthSeas {
		duelist := s.Duelist(c.ID)
		thac0, lines, warnings = duelist.THAC0, duelist.Lines(r.Duel), nil
	}
	v.THAC0, v.Unarmed, v.Wrestling, v.Notes = thac0.Total(), fighter.Unarmed.String(), wrestling.String(), append(v.Notes, warnings...)
	details := []string{"THAC0\t" + thac0.String()}
	for _, l := range lines {
		v.Attacks = append(v.Attacks, attackView{l.Weapon, l.ToHit.Total(), l.Dice.String(), l.Damage.Total(), l.PerRound})
		details = append(details, fmt.Sprintf("Attack\t%s (to hit: %s; damage: %s)", l, l.ToHit, l.Damage))
	}
	details = append(details, fmt.Sprintf("Bare hands\t%s, wrestling %s", v.Unarmed, v.Wrestling))
	for _, feat := range fighter.Feats(r.OSRIC) {
		details = append(details, feat.Name+"\t"+cmp.Or(feat.Bar, feat.Figure))
	}
	return details
}

func (s *session) viewCharacter(c *roster.Character, game combat.Game) characterView {
	r := s.Rules().Characters
	v := characterView{
		Name: c.Name, Kind: c.Kind, Class: c.Class, Level: c.Rank(), HD: strconv.Itoa(c.Level), HP: c.HP, MaxHP: c.MaxHP, DP: c.DP,
		AC: c.AC(r).Total(), XP: c.XP, Gold: c.Gold, Status: c.Status, calling: c.Calling(r),
	}
	f := s.Duelist(c.ID)
	v.Numbed, v.Useless, v.Dueling, v.Wounds, v.Notes = f.Numbed(), f.Useless(), f.Dueling.Total(), []string{}, append([]string{}, s.notes...)
	for _, wound := range f.Conditions {
		v.Wounds = append(v.Wounds, wound.Describe(s.Rules().Duel.Melee, 0))
	}
	pupil := s.Pupil(c.ID)
	slots := pupil.FreeSlots()
	if v.FreeSlots = slots.Total(); pupil.Overdraft() != "" {
		v.Notes = append(v.Notes, pupil.Overdraft())
	}
	if c.Kind == roster.Monster {
		v.Class, v.HD = "monster", c.HitDice.String()
	}
	dueling := "no proficiency"
	if f.Dueling != nil {
		dueling = f.Dueling.String()
	}
	v.details = []string{
		fmt.Sprintf("Abilities\tSTR %s, DEX %d, CON %d, INT %d, WIS %d, CHA %d", c.Strength(), c.Dex, c.Con, c.Int, c.Wis, c.Cha),
		fmt.Sprintf("Hit points\t%d of %d, defence pool %d of %d", c.HP, c.MaxHP, c.DP, c.MaxDP),
		"AC\t" + c.AC(r).String(),
	}
	v.details = append(append(v.details, v.fighting(s, c, game)...),
		fmt.Sprintf("Called shots\tnumbed by over %d damage, useless if it also takes %d hp", v.Numbed, v.Useless),
		"Dueling\t"+dueling,
		"Free slots\t"+slots.String(),
		fmt.Sprintf("XP\t%d", c.XP),
		fmt.Sprintf("Gold\t%d", c.Gold),
	)
	for kind, name := range r.SaveNames {
		v.details = append(v.details, fmt.Sprintf("%s\t%d", name, c.Save(r, kind).Total()))
	}
	for _, wound := range v.Wounds {
		v.details = append(v.details, "Wound\t"+wound)
	}
	for _, item := range c.Gear {
		v.details = append(v.details, "Gear\t"+item)
	}
	v.details = append(v.details, v.Notes...)
	return v
}

func (v characterView) row() string {
	return fmt.Sprintf("%s\t%s\t%s\t%d/%d hp\tAC %d\t%s", v.Name, v.Kind.Label(), v.calling, v.HP, v.MaxHP, v.AC, v.Status)
}

func (v characterView) lines() []string {
	return append([]string{fmt.Sprintf("%s (%s, %s, %s)", v.Name, v.Kind.Label(), v.calling, v.Status)}, v.details...)
}
