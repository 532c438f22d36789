package persistence

import (
	"muster/domain/campaign"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

type characterRow struct {
	ID         entity.ID                         `json:"id"`
	Name       string                            `json:"name"`
	Kind       roster.Kind                       `json:"kind"`
	Class      string                            `json:"class"`
	Level      int                               `json:"level"`
	HitDice    string                            `json:"hit_dice"`
	Str        int                               `json:"str"`
	StrPercent int                               `json:"str_percent"`
	Dex        int                               `json:"dex"`
	Con        int                               `json:"con"`
	Int        int                               `json:"int"`
	Wis        int                               `json:"wis"`
	Cha        int                               `json:"cha"`
	HP         int                               `json:"hp"`
	MaxHP      int                               `json:"max_hp"`
	DP         int                               `json:"dp"`
	MaxDP      int                               `json:"max_dp"`
	Armour     string                            `json:"armour"`
	Shield     bool                              `json:"shield"`
	AC         *int                              `json:"ac"`
	THAC0      *int                              `json:"thac0" gorm:"column:thac0"`
	Saves      jsonColumn[[rules.SaveCount]*int] `json:"saves"`
	Arms       jsonColumn[roster.Arms]           `json:"arms"`
	Wounds     jsonColumn[[]roster.Wound]        `json:"wounds"`
	Gear       jsonColumn[[]string]              `json:"gear"`
	XP         int                               `json:"xp"`
	Gold       int                               `json:"gold"`
	Status     roster.Status                     `json:"status"`
	Ransom     int                               `json:"ransom"`
	Notes      string                            `json:"notes"`
	Hidden     bool                              `json:"hidden"`
}

func (characterRow) TableName() string { return "characters" }

var characters = mapping[roster.Character, characterRow]{
	delta: func(c *campaign.Change) *entity.Delta[roster.Character] { return &c.Characters },
	toRow: func(_ session, c *roster.Character) (characterRow, error) {
		return characterRow{
			ID: c.ID, Name: c.Name, Kind: c.Kind, Class: c.Class, Level: c.Level, HitDice: c.HitDice.String(),
			Str: c.Str, StrPercent: c.StrPercent, Dex: c.Dex, Con: c.Con, Int: c.Int, Wis: c.Wis, Cha: c.Cha,
			HP: c.HP, MaxHP: c.MaxHP, DP: c.DP, MaxDP: c.MaxDP, Armour: c.Armour, Shield: c.Shield,
			AC: c.TypedAC, THAC0: c.TypedTHAC0, Saves: asJSON(c.TypedSaves), Arms: asJSON(c.Arms), Wounds: asJSON(c.Wounds), Gear: asJSON(c.Gear),
			XP: c.XP, Gold: c.Gold, Status: c.Status, Ransom: c.Ransom, Notes: c.Notes, Hidden: c.Hidden,
		}, nil
	},
	fromRow: func(_ session, r characterRow) (*roster.Character, error) {
		hitDice, err := dice.ParseHitDice(r.HitDice)
		return &roster.Character{
			ID: r.ID, Name: r.Name, Kind: r.Kind, Class: r.Class, Level: r.Level, HitDice: hitDice,
			Abilities: roster.Abilities{Str: r.Str, StrPercent: r.StrPercent, Dex: r.Dex, Con: r.Con, Int: r.Int, Wis: r.Wis, Cha: r.Cha},
			HP:        r.HP, MaxHP: r.MaxHP, DP: r.DP, MaxDP: r.MaxDP, Armour: r.Armour, Shield: r.Shield,
			TypedAC: r.AC, TypedTHAC0: r.THAC0, TypedSaves: r.Saves.value, Arms: r.Arms.value, Wounds: r.Wounds.value, Gear: r.Gear.value,
			XP: r.XP, Gold: r.Gold, Status: r.Status, Ransom: r.Ransom, Notes: r.Notes, Hidden: r.Hidden,
		}, err
	},
}
