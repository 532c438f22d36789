package importing

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
	"muster/persistence/exchange"
)

// Format is a kind of export.
type Format struct {
	label, about, suffix, extension string
	part                            exchange.Part
}

// Label is the format as the GM reads it.
func (f Format) Label() string { return f.label }

// The exports that are asked for by name.
var (
	WholeCampaign = Format{
		label: "The whole campaign (JSON)", extension: ".json",
		about: "Everything but the undo history. Importing it gives an equal campaign.",
	}
	HouseRules = Format{
		label: "House rules (TOML)", suffix: " house rules", extension: ".toml",
		about: "Only what differs from the standard rules, for another campaign or another GM.",
	}
)

const editable = "Edit it in a spreadsheet and import it again: rows are matched by name."

var formats = []Format{
	WholeCampaign,
	{"Roster and armies (XLSX)", editable, "", ".xlsx", exchange.Both},
	{"Roster (CSV)", editable, " roster", ".csv", exchange.Roster},
	{"Armies (CSV)", editable, " armies", ".csv", exchange.Armies},
	HouseRules,
}

// AskExport asks what to export and where. Files go beside the campaign unless the GM says otherwise.
func AskExport(env *widgets.Env, campaignPath string, first Format, announce func(string)) {
	name := widgets.NewInput("")
	about := widgets.Paragraph("").Tinted(widgets.Muted)
	folder, folderRow := widgets.FolderField(env.Window, filepath.Dir(campaignPath))
	var what *widgets.Picker[Format]
	pick := func(f Format) {
		what.Bind(f)
		about.Set(f.about)
		name.SetText(campaignfile.Name(campaignPath) + f.suffix + f.extension)
	}
	what = widgets.NewPicker(widgets.Options(formats), pick)
	pick(first)
	widgets.Form{
		Title: "Export", Verb: "Export", Width: 520,
		Body:   []fyne.CanvasObject{widgets.Labelled("What", what), about, widgets.Labelled("File name", name), folderRow},
		Fields: []*widgets.Field{name, folder},
		Submit: func() error { return export(env, what.Value(), folder.Text, name.Text, announce) },
	}.Open(env.Window)
}

// export writes the file, asking first if there is one of that name already.
func export(env *widgets.Env, format Format, folder, name string, announce func(string)) error {
	if entity.Tidy(name) == "" {
		return errors.New("the file needs a name")
	}
	file := strings.TrimSuffix(campaignfile.FileName(name), format.extension) + format.extension
	path := filepath.Join(folder, file)
	write := func() error {
		err := exchange.Export(env.Desk, path, format.part)
		if err == nil {
			announce("Exported to " + path)
		}
		return err
	}
	if _, err := os.Lstat(path); err != nil {
		return write()
	}
	return widgets.SilentError(func() {
		body := []fyne.CanvasObject{widgets.Paragraph("That folder already has a file of this name.")}
		widgets.Form{Title: "Replace " + file + "?", Body: body, Verb: "Replace", Submit: write}.Open(env.Window)
	})
}
