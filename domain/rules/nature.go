package rules

// Nature is something about a creature that a rule depends on, such as being undead.
type Nature string

// The natures.
const (
	Undead      Nature = "undead"
	Fiend       Nature = "fiend"
	Holy        Nature = "holy"
	Incorporeal Nature = "incorporeal"
	Breathless  Nature = "breathless"
	Inhuman     Nature = "inhuman"
	ManyArmed   Nature = "many-armed"
	NeedsSilver Nature = "needs-silver"
	NeedsMagic  Nature = "needs-magic"
	Elf         Nature = "elf"
)

// Natures lists the natures.
func Natures() []Nature {
	return []Nature{Undead, Fiend, Holy, Incorporeal, Breathless, Inhuman, ManyArmed, NeedsSilver, NeedsMagic, Elf}
}

// Label is the nature as the GM reads it.
func (n Nature) Label() string {
	return map[Nature]string{
		Undead: "Undead", Fiend: "Of the Lower Planes", Holy: "Strongly good", Incorporeal: "Incorporeal",
		Breathless: "Does not breathe", Inhuman: "Not humanoid", ManyArmed: "Many-armed",
		NeedsSilver: "Hurt only by silver", NeedsMagic: "Hurt only by magic", Elf: "An elf",
	}[n]
}
