package rules

// The positions of the healing switch, beside OSRIC's.
var (
	SecondEditionHealing = SwitchSetting{"healing", "2e"}
	NoHealing            = SwitchSetting{"healing", "off"}
)

// Healing is what days of rest bring back.
type Healing struct {
	ADay      int `toml:"a_day" range:"1..100"`
	BonusDay  int `toml:"bonus_day" range:"1..1000"`
	FullDays  int `toml:"full_days" range:"1..1000"`
	InBed     int `toml:"in_bed" range:"1..100"`
	TroopDays int `toml:"troop_days" range:"1..1000"`
}
