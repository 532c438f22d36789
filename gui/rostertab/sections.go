package rostertab

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/widgets"
)

func (s *sheet) identity() []fyne.CanvasObject {
	name := s.text("the name", func(c *roster.Character) string { return c.Name }, func(c *roster.Character, text string) error { c.Name = text; return nil })
	class := choose(s, "the class", widgets.ClassOptions(s.rules()), func(c *roster.Character) *string { return &c.Class })
	level := s.text("the level", (*roster.Character).LevelOrHitDice, func(c *roster.Character, text string) (err error) {
		if c.Kind == roster.Monster {
			c.HitDice, err = dice.ParseHitDice(text)
		} else {
			c.Level, err = entity.ReadNumber(text)
		}
		return err
	})
	levelTitle, classCell := widgets.Caption(""), widgets.Labelled("Class", class)
	s.on(func(c *roster.Character) {
		widgets.ShowIf(c.Kind != roster.Monster, classCell)
		levelTitle.Set(map[bool]string{false: "Level", true: "Hit Dice"}[c.Kind == roster.Monster])
	})
	return []fyne.CanvasObject{
		widgets.Columns{widgets.Rest, 110}.Row(widgets.Labelled("Name", name),
			widgets.Labelled("Status", choose(s, "the status", widgets.Options(roster.Statuses()), func(c *roster.Character) *roster.Status { return &c.Status }))),
		widgets.Columns{110, 70, 170, widgets.Rest}.Row(
			widgets.Labelled("Kind", choose(s, "the kind", widgets.Options(roster.Kinds()), func(c *roster.Character) *roster.Kind { return &c.Kind })),
			widgets.Tight(levelTitle, level), classCell,
			widgets.Labelled("", s.tick("Hidden from players", "the secrecy", func(c *roster.Character) *bool { return &c.Hidden }))),
	}
}

func (s *sheet) abilities() []fyne.CanvasObject {
	score := func(caption, what string, at func(*roster.Character) *int) fyne.CanvasObject {
		return widgets.Labelled(caption, s.number(what, at, nil))
	}
	return []fyne.CanvasObject{widgets.Even(
		widgets.Labelled("STR", s.text("Strength", func(c *roster.Character) string { return c.Strength() }, func(c *roster.Character, text string) error { return c.SetStrength(text) })),
		score("DEX", "Dexterity", func(c *roster.Character) *int { return &c.Dex }),
		score("CON", "Constitution", func(c *roster.Character) *int { return &c.Con }),
		score("INT", "Intelligence", func(c *roster.Character) *int { return &c.Int }),
		score("WIS", "Wisdom", func(c *roster.Character) *int { return &c.Wis }),
		score("CHA", "Charisma", func(c *roster.Character) *int { return &c.Cha }),
	)}
}

func (s *sheet) combat() []fyne.CanvasObject {
	problem := s.problem
	shield := widgets.NewTick("Shield", func(on bool) { problem.Report(s.change("the shield", func(c *roster.Character) { c.Shield = on })) })
	s.on(func(c *roster.Character) { shield.Bind(c.Shield) })
	suits := widgets.WithNone("None", widgets.OptionsOf(s.rules().Armour, func(a rules.Armour) (string, string) { return a.Name, a.Name }))
	var saves []fyne.CanvasObject
	for kind, name := range s.rules().SaveNames {
		short, _, _ := strings.Cut(name, ",")
		saves = append(saves, s.derived("vs "+strings.ToLower(short), "the save against "+strings.ToLower(name),
			func(c *roster.Character) **int { return &c.TypedSaves[kind] }, func(c *roster.Character) explain.Sum { return c.Save(s.rules(), kind) }))
	}
	return []fyne.CanvasObject{
		widgets.Even(
			widgets.Labelled("Hit points", s.number("the hit points", func(c *roster.Character) *int { return &c.HP }, (*roster.Character).SetHP)),
			widgets.Labelled("Full hp", s.number("the full hit points", func(c *roster.Character) *int { return &c.MaxHP }, (*roster.Character).SetMaxHP)),
			widgets.Labelled("Defence pool", s.number("the defence pool", func(c *roster.Character) *int { return &c.DP }, (*roster.Character).SetDP)),
			widgets.Labelled("Full pool", s.number("the full defence pool", func(c *roster.Character) *int { return &c.MaxDP }, (*roster.Character).SetMaxDP)),
			s.derived("AC", "the armour class", func(c *roster.Character) **int { return &c.TypedAC }, func(c *roster.Character) explain.Sum { return c.AC(s.rules()) }),
			s.derived("THAC0", "the THAC0", func(c *roster.Character) **int { return &c.TypedTHAC0 }, func(c *roster.Character) explain.Sum { return c.THAC0(s.rules()) }),
		),
		widgets.Labelled("Armour", widgets.Columns{170, widgets.Fit}.Row(choose(s, "the armour", suits, func(c *roster.Character) *string { return &c.Armour }), shield)),
		widgets.Even(saves...),
	}
}

func (s *sheet) fortune() []fyne.CanvasObject {
	next := widgets.Line("")
	s.on(func(c *roster.Character) {
		switch need, possible := c.NextLevelXP(s.rules()); {
		case !possible:
			next.Set("")
		case c.LevelDue(s.rules()):
			next.SetTinted("Enough XP for level "+strconv.Itoa(c.Level+1), theme.ColorNameWarning)
		default:
			next.SetTinted("Level "+strconv.Itoa(c.Level+1)+" at "+explain.Number(need)+" XP", widgets.Muted)
		}
	})
	gear := s.text("the gear", func(c *roster.Character) string { return strings.Join(c.Gear, "\n") },
		func(c *roster.Character, text string) error { c.Gear = strings.Split(text, "\n"); return nil })
	notes := s.text("the notes", func(c *roster.Character) string { return c.Notes }, func(c *roster.Character, text string) error { c.Notes = text; return nil })
	return []fyne.CanvasObject{
		widgets.Columns{110, 110, widgets.Rest}.Row(
			widgets.Labelled("Purse, gp", s.number("the purse", func(c *roster.Character) *int { return &c.Gold }, nil)),
			widgets.Labelled("XP", s.number("the XP", func(c *roster.Character) *int { return &c.XP }, nil)),
			widgets.Labelled("", next)),
		widgets.Even(widgets.Labelled("Gear, an item a line", gear.Lines(4)), widgets.Labelled("GM's notes", notes.Lines(4))),
	}
}
