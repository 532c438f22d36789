package persistence

import (
	"muster/domain/campaign"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

type characterRow struct {
	ID         entity.ID
	Name       string
	Kind       roster.Kind
	Class      string
	Level      int
	HitDice    string
	Str        int
	StrPercent int
	Dex        int
	Con        int
	Int        int
	Wis        int
	Cha        int
	HP         int
	MaxHP      int
	DP         int
	MaxDP      int
	Armour     string
	Shield     bool
	AC         *int
	THAC0      *int `gorm:"column:thac0"`
	Saves      jsonColumn[[rules.SaveCount]*int]
	Arms       jsonColumn[roster.Arms]
	Wounds     jsonColumn[[]roster.Wound]
	Gear       jsonColumn[[]string]
	XP         int
	Gold       int
	Status     roster.Status
	Ransom     int
	Notes      string
	Hidden     bool
	ImportedAs string
	Untyped    jsonColumn[roster.Untyped]
}

func (characterRow) TableName() string { return "characters" }

var characters = mapping[roster.Character, characterRow]{
	delta: func(c *campaign.Change) *entity.Delta[roster.Character] { return &c.Characters },
	toRow: func(_ session, c *roster.Character) (characterRow, error) {
		return characterRow{
			ID: c.ID, Name: c.Name, Kind: c.Kind, Class: c.Class, Level: c.Level, HitDice: c.HitDice.String(), Str: c.Str,
			StrPercent: c.StrPercent, Dex: c.Dex, Con: c.Con, Int: c.Int, Wis: c.Wis, Cha: c.Cha, HP: c.HP, MaxHP: c.MaxHP,
			DP: c.DP, MaxDP: c.MaxDP, Armour: c.Armour, Shield: c.Shield, AC: c.TypedAC, THAC0: c.TypedTHAC0,
			Saves: asJSON(c.TypedSaves), Arms: asJSON(c.Arms), Wounds: asJSON(c.Wounds), Gear: asJSON(c.Gear), XP: c.XP,
			Gold: c.Gold, Status: c.Status, Ransom: c.Ransom, Notes: c.Notes, Hidden: c.Hidden, ImportedAs: c.ImportedAs,
			Untyped: asJSON(c.Untyped),
		}, nil
	},
	fromRow: func(_ session, r characterRow) (*roster.Character, error) {
		hitDice, err := dice.ParseHitDice(r.HitDice)
		return &roster.Character{
			ID: r.ID, Name: r.Name, Kind: r.Kind, Class: r.Class, Level: r.Level, HitDice: hitDice,
			Abilities: roster.Abilities{Str: r.Str, StrPercent: r.StrPercent, Dex: r.Dex,
				Con: r.Con, Int: r.Int, Wis: r.Wis, Cha: r.Cha},
			HP: r.HP, MaxHP: r.MaxHP, DP: r.DP, MaxDP: r.MaxDP, Armour: r.Armour, Shield: r.Shield, TypedAC: r.AC,
			TypedTHAC0: r.THAC0, TypedSaves: r.Saves.value, Arms: r.Arms.value, Wounds: r.Wounds.value, Gear: r.Gear.value,
			XP: r.XP, Gold: r.Gold, Status: r.Status, Ransom: r.Ransom, Notes: r.Notes, Hidden: r.Hidden,
			ImportedAs: r.ImportedAs, Untyped: r.Untyped.value,
		}, err
	},
}
