package roster

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"muster/domain/entity"
	"muster/domain/rules"
)

// ItemKind is what the rules can do with an item.
type ItemKind string

// The kinds of item.
const (
	WeaponItem ItemKind = "weapon"
	ArmourItem ItemKind = "armour"
	ShieldItem ItemKind = "shield"
	HelmItem   ItemKind = "helm"
	OtherItem  ItemKind = "other"
)

// Item is one thing that a character owns. Its Name holds all of it, and ReadItem reads that back.
type Item struct {
	Kind ItemKind
	// Base is the plain weapon, suit, shield or helm, in lower case. For anything else it is the whole text.
	Base   string
	Plus   int
	Silver bool
	Inscription
	// Place is where the item is. Grip names the way of holding a weapon, if that is not the usual one.
	Place Place
	Grip  string
	// Assumed marks a weapon that is owned only because its sheet is not itemised.
	Assumed bool
}

// Inscription is what an item is called beyond its figures: "Title (dagger +1)", or "dagger +1 (Note)".
type Inscription struct {
	Title string `json:"title,omitzero"`
	Note  string `json:"note,omitzero"`
}

// Name writes the item, as in "silver dagger +1".
func (i Item) Name() string {
	name := i.Base
	if i.Silver {
		name = "silver " + name
	}
	if i.Plus != 0 {
		name += fmt.Sprintf(" %+d", i.Plus)
	}
	switch {
	case i.Title != "":
		return i.Title + " (" + name + ")"
	case i.Note != "":
		return name + " (" + i.Note + ")"
	}
	return name
}

// Held names the row of the table of weapons by which a weapon is used.
func (i Item) Held() string { return cmp.Or(i.Grip, i.Base) }

// isPlain reports whether nothing sets the item apart from one that any town sells.
func (i Item) isPlain() bool {
	return i.Name() == i.Base && (i.Kind != ShieldItem || i.Base == plainShield)
}

const (
	plainShield = "shield"
	buckler     = "buckler"
	bossed      = "iron-bossed "
)

var (
	bracketed     = regexp.MustCompile(`^(.+?) \((.+)\)$`)
	magicPlus     = regexp.MustCompile(`^([+-]\d{1,4}) |,? ?([+-]\d{1,4})$`)
	article       = regexp.MustCompile(`^an? `)
	silvered      = regexp.MustCompile(`^silver(?:ed)? `)
	shieldWords   = regexp.MustCompile(`^(?:medium |(small |large ))?(` + bossed + `)?shield$`)
	armourEndings = regexp.MustCompile(` ?mail$| armou?r$`)
)

// ReadItem reads text such as "long sword +1", "silver dagger", "large shield" or "Sting (short sword +2)".
// What it does not know is an OtherItem, and so is what it refuses.
func ReadItem(r *rules.Set, text string) (Item, error) {
	text = entity.Tidy(text)
	other := Item{Kind: OtherItem, Base: text}
	if text == "" {
		return other, entity.Refuse(ErrNoItem, "name an item, such as long sword +1")
	}
	item, known := readArms(r, text)
	if parts := bracketed.FindStringSubmatch(text); parts != nil {
		item, known = readInscribed(r, parts[1], parts[2])
	}
	if !known {
		return other, entity.CheckText("an item", text)
	}
	if err := entity.FirstError(item.checkPlus(), entity.CheckText("an item", text)); err != nil {
		return other, err
	}
	return item, nil
}

func (i Item) checkPlus() error {
	least := lowestPlus
	if i.Kind == ShieldItem {
		least = 0
	}
	return entity.CheckRange("the plus of a "+i.Base, i.Plus, least, highestPlus)
}

// readInscribed reads "outer (inner)", of which either part may be the arms.
// A suit in the brackets must be magic, since "boots (leather)" are no armour.
func readInscribed(r *rules.Set, outer, inner string) (Item, bool) {
	if magicPlus.FindString(inner) == inner {
		return readArms(r, outer+" "+inner)
	}
	if item, known := readArms(r, inner); known && (item.Kind == WeaponItem || item.Plus != 0) {
		item.Title = outer
		return item, true
	}
	item, known := readArms(r, outer)
	item.Note = inner
	return item, known
}

// readArms reads a weapon, a suit or a shield with any plus, or a helm.
func readArms(r *rules.Set, text string) (item Item, known bool) {
	name := article.ReplaceAllString(entity.Fold(text), "")
	if plus := magicPlus.FindStringSubmatch(name); plus != nil {
		item.Plus, _ = strconv.Atoi(plus[1] + plus[2]) // the pattern allows only a short number
		name = strings.Replace(name, plus[0], "", 1)
	}
	weapon, isWeapon := r.Weapons.Lookup(silvered.ReplaceAllString(name, ""))
	shield := shieldWords.FindStringSubmatch(name)
	switch {
	case isWeapon:
		item.Silver = silvered.MatchString(name)
		return item.asWeapon(weapon), true
	case shield != nil:
		item.Kind, item.Base = ShieldItem, shield[1]+shield[2]+plainShield
	case name == buckler:
		item.Kind, item.Base = ShieldItem, buckler
	case (name == "helm" || name == "helmet") && item.Plus == 0:
		item.Kind, item.Base = HelmItem, "helm"
	default:
		item.Kind, item.Base = ArmourItem, suitCalled(r.Characters, name, item.Plus != 0)
	}
	return item, item.Base != ""
}

// asWeapon makes the item a weapon, held in some way.
func (i Item) asWeapon(w rules.Weapon) Item {
	i.Kind, i.Base = WeaponItem, w.Proficiency()
	i.Grip = ""
	if w.GripOf != "" {
		i.Grip = w.Name
	}
	return i
}

// suitCalled is the suit that some words surely mean, or nothing. A bare "chain" is a suit only if it is magic, and a "ring" never.
func suitCalled(r *rules.Characters, words string, magic bool) string {
	stem := armourEndings.ReplaceAllString(words, "")
	for _, suit := range r.Armour {
		name := entity.Fold(suit.Name)
		sure := stem != words || magic && stem != "ring"
		if words == name || sure && armourEndings.ReplaceAllString(name, "") == armourEndings.ReplaceAllString(stem, "") {
			return name
		}
	}
	return ""
}

// Describe says in a few words what Muster takes the item for.
func (i Item) Describe() string {
	switch i.Kind {
	case OtherItem:
		return "Gear that no rule uses"
	case ArmourItem:
		return "Armour: " + i.Name()
	}
	return "A " + string(i.Kind) + ": " + i.Name()
}

// Remark says where the item is in use, that it is only assumed, or that it is still to be named. For any other it is empty.
func (i Item) Remark(r *rules.Set) string {
	if _, isPrize := ReadPrize(r, i.Name()); isPrize {
		return "to be named"
	}
	if i.Assumed {
		return "assumed, for the proficiency"
	}
	return string(i.Place)
}

// AssumedWeapon is a plain weapon that a sheet owns without listing it.
func AssumedWeapon(w rules.Weapon) Item { return Item{Assumed: true}.asWeapon(w) }
