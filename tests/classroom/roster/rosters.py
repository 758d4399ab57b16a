"""Class lists in the shapes that schools' programs give them. All the people are made up."""

import io

from openpyxl import Workbook

from scopa_learn.classroom.roster.reader.class_list import Choices, ClassList

THREE = ["Mario Rossi", "Maria Grazia De Luca", "Niccolò D'Amico"]

# Each holds the pupils of THREE.
SHAPES = {
    "plain lines": "Mario Rossi\nMaria Grazia De Luca\nNiccolò D'Amico",
    "one line": "Mario Rossi, Maria Grazia De Luca, Niccolò D'Amico",
    "title and blanks": "Classe 3B\n\n Mario  Rossi\n\nMaria Grazia De Luca\nNiccolò D'Amico\n\nTotale: 3\n",
    "numbered": "1. Mario Rossi\n2) Maria Grazia De Luca\n3 - Niccolò D'Amico\n",
    "addresses": "Mario Rossi <m@x.test>\nMaria Grazia De Luca <g@x.test>\nNiccolò D'Amico <n@x.test>",
    "from a PDF": "ISTITUTO COMPRENSIVO VERDI\nA.S. 2025/2026\nN. Cognome e nome Data di nascita\n"
    "1 ROSSI MARIO 02/03/2013 M\n2 DE LUCA MARIA GRAZIA 04/05/2013 F\n3 D'AMICO NICCOLÒ 06/07/2013 M\nPag. 1",
    "surname in capitals": "ROSSI Mario\nDE LUCA Maria Grazia\nD'AMICO Niccolò\n",
    "surname, first": "Rossi, Mario\nDe Luca, Maria Grazia\nD'Amico, Niccolò\n",
    "one of them turned": "Mario Rossi\nDe Luca, Maria Grazia\nNiccolò D'Amico\n",
    "first, surname": "Mario, Rossi\nMaria Grazia, De Luca\nNiccolò, D'Amico\n",
    "spaced roles": "Mario Rossi, Student\nMaria Grazia De Luca, Student\nNiccolò D'Amico, Student\n",
    "fenced": "```csv\nMario Rossi\nMaria Grazia De Luca\nNiccolò D'Amico\n```\n",
    "wrapped cell": 'Name\n"Mario Rossi"\n"Maria Grazia\nDe Luca"\nNiccolò D\'Amico\n',
    "name": "name\nMario Rossi\nMaria Grazia De Luca\nNiccolò D'Amico\n",
    "padded": "Name;;\nMario Rossi;;\n;;\nMaria Grazia De Luca;;\nNiccolò D'Amico;;\n",
    "no header": "Mario,Rossi\nMaria Grazia,De Luca\nNiccolò,D'Amico\n",
    "no header, turned": "Le carte;;;\n1;Rossi;Mario;M\n2;De Luca;Maria Grazia;F\n3;D'Amico;Niccolò;M\n",
    "no header, a title": "Torneo di carte\nMario;Rossi\nMaria Grazia;De Luca\nNiccolò;D'Amico\n",
    "no header, roles": "Mario Rossi,Student\nMaria Grazia De Luca,Student\nNiccolò D'Amico,Student\n",
    "unknown header": "Who,E-mail\nMario Rossi,m@x.test\nMaria Grazia De Luca,\nNiccolò D'Amico,n@x.test\n",
    "name and surname": "Surname|Name\nRossi|Mario\nDe Luca|Maria Grazia\nD'Amico|Niccolò\n",
    "code words": "student_id,lastName,first_name\n1,Rossi,Mario\n2,De Luca,Maria Grazia\n3,D'Amico,Niccolò",
    "sep": "sep=;\nNome;Cognome\nMario;Rossi\nMaria Grazia;De Luca\nNiccolò;D'Amico\n",
    "marks": "Last Name,First Name,Email Address,Quiz\nDate,,,3-Oct\nPoints,,,100\nRossi,Mario,m@x.test,80\n"
    "De Luca,Maria Grazia,g@x.test,\nD'Amico,Niccolò,n@x.test,70\nClass average,,,75\n",
    "meeting": "1. Summary\nMeeting title\tScopa\nAttended participants\t4\n\n2. Participants\n"
    "Name\tFirst Join\tEmail\tRole\nAda Neri\t9:00\ta@x.test\tOrganizer\nMario Rossi\t9:01\t\tAttendee\n"
    "Maria Grazia De Luca\t9:01\t\tAttendee\nNiccolò D'Amico\t9:02\t\tAttendee\n\n3. In-Meeting Activities\n"
    "Name\tJoin Time\tLeave Time\tRole\nMario Rossi\t9:01\t9:30\tAttendee\n",
    "course": '"First name",Surname,"ID number","Email address"\nMario,Rossi,,m@x.test\n'
    '"Maria Grazia","De Luca",,g@x.test\nNiccolò,D\'Amico,,n@x.test\n',
    "register": "Alunni\nClasse: 3B;;;\n\nPr.;Cognome e Nome;Data di nascita;Nome del padre\n"
    "1;ROSSI MARIO;02/03/2013;ROSSI UGO\n2;DE LUCA MARIA GRAZIA;04/05/2013;DE LUCA IVO\n"
    "Pr.;Cognome e Nome;Data di nascita;Nome del padre\n3;D'AMICO NICCOLÒ;06/07/2013;\n;Totale alunni: 3;;\n",
    "alunno": "N.\tAlunno/a\n1\tRossi Mario\n2\tDe Luca Maria Grazia\n3\tD'Amico Niccolò\nTotale\t3\n",
    "a row for each parent": "Cognome genitore;Nome genitore;Cognome alunno;Nome alunno;Codice fiscale\n"
    "Rossi;Ugo;Rossi;Mario;A1\nNeri;Ada;Rossi;Mario;A1\nBo;Eva;De Luca;Maria Grazia;B2\n;;D'Amico;Niccolò;C3",
    "report": 'Name,Reg Group,DOB\n"ROSSI, Mario",7B,2 March 2013\n"DE LUCA, Maria Grazia",7B,\n'
    '"D\'AMICO, Niccolò",7B,\nTotal pupils: 3\n',
    "forenames": "Legal Surname,Preferred Forename,Notes\n"
    'Rossi,Mario,"two\nlines"\nDe Luca,Maria Grazia,\nD\'Amico,Niccolò,',
}

TWO = ["Ada Neri", "Ugo Fonti"]
_HEADINGS = [
    *(
        "Nachname;Vorname",
        "Name;Vorname",
        "Apellidos;Nombre",
        "Nom;Prénom",
        "Nom de famille;Prénom de l'élève",
    ),
    *("Sobrenome;Nome", "Achternaam;Voornaam", "Nazwisko;Imię", "Nume;Prenume", "Фамилия;Имя"),
    *("Soyad\u0131;Ad\u0131",),
    *("Efternamn;Förnamn", "Příjmení;Jméno", "Last Name [Required];First Name [Required]", "Cognome*;Nome*"),
    *("Cognome / Surname;Nome / First name", "What is your surname?;What is your first name?"),
]

# Each holds the pupils of TWO, for the class 3B.
TWO_SHAPES = {heading: f"{heading}\nNeri;Ada\nFonti;Ugo" for heading in _HEADINGS} | {
    "one column in French": "Nom et prénom\nNERI Ada\nFONTI Ugo",
    "one column in Spanish": 'Apellidos y nombre;Curso\n"Neri, Ada";3B\n"Fonti, Ugo";3B',
    "blank to the eye": "name\nAda Neri\n\u3164\n\u200b\nUgo Fonti",
    "roles": "role,username,givenName,familyName\nstudent,an,Ada,Neri\nparent,pn,Pia,Neri\n"
    "nurse,al,Alba,Lenti\n"
    "student,uf,Ugo,Fonti",
    "roles under any heading": "Name,Type\nPia Neri,Guardian\nAda Neri,Student\nUgo Fonti,Student",
    "roles under no heading": "Rita Mori,Teacher\nAda Neri,Student\nUgo Fonti,Student",
    "only the teacher has a role": "Rita Mori;docente\nAda Neri;\nUgo Fonti;",
    "roles in brackets": "Rita Mori (teacher)\nAda Neri (student)\nUgo Fonti\nPia Neri - madre",
    "a title of courtesy": "Mrs Okafor\nAda Neri\nUgo Fonti",
    "withdrawn": "Cognome;Nome;Stato\nNeri;Ada;\nMori;Rita;Ritirata\nFonti;Ugo;",
    "marks": 'Student,ID,Section\n  Points Possible,,\n"Neri, Ada",1,3B\n"Fonti, Ugo",2,3B\n'
    '"Student, Test",3,3B',
    "parents beside": "Alunno;Padre;Madre\nAda Neri;Gino Neri;Pia Sala\nUgo Fonti;Ivo Fonti;Eva Bo",
    "parents first": "Parent name,Name,Student name\nPia Neri,x,Ada Neri\nIvo Fonti,y,Ugo Fonti",
    "parents in brackets": "Name (parent),Name (child)\nPia Neri,Ada Neri\nIvo Fonti,Ugo Fonti",
    "parents under a caption": "Alunno;;Genitore;\nCognome;Nome;Cognome;Nome\nNeri;Ada;Neri;Pia\n"
    "Fonti;Ugo;Bo;Eva",
    "parents below": "Alunni\nAda Neri\nUgo Fonti\n\nGenitori\nPia Neri\nIvo Fonti",
    "parents in a table below": "Cognome;Nome\nNeri;Ada\nFonti;Ugo\n\nGenitore;Telefono\nPia Neri;333 1234",
    "parents under the same headings": "Cognome;Nome\nNeri;Ada\nFonti;Ugo\n\nGenitori;\nCognome;Nome\n"
    "Neri;Pia",
    "teachers above": "Teachers:\nRita Mori\nGino Sala\n\nPupils:\nAda Neri\nUgo Fonti",
    "a teacher never filled in": "Docente:;\nCognome;Nome\nNeri;Ada\nFonti;Ugo",
    "a form's top": "Classe;3B\nDocente;Rita Mori\n\nCognome;Nome\nNeri;Ada\nFonti;Ugo",
    "a row for each parent": "Alunno;Genitore\nAda Neri;Pia Neri\nAda Neri;Gino Neri\nUgo Fonti;Ivo Fonti",
    "classes in a column": "Cognome;Nome;Classe\nNeri;Ada;3B\nMori;Rita;3A\nFonti;Ugo;3ª B",
    "classes in two columns": "Alunno;Classe;Sezione\nAda Neri;3;B\nRita Mori;3;A\nUgo Fonti;3;B\nEva Bo;2;B",
    "classes in merged cells": "Class,Name\n3A,Rita Mori\n,Eva Bo\n3B,Ada Neri\n,Ugo Fonti",
    "classes under no heading": "Ada Neri,3B\nRita Mori,3A\nUgo Fonti,3B",
    "classes one below another": "Classe 3A\nRita Mori\nEva Bo\n\nClasse 3B\nAda Neri\nUgo Fonti",
    "classes with headings": "3B;\nCognome;Nome\nNeri;Ada\nFonti;Ugo\n\n3C;\nCognome;Nome\nMori;Rita",
    "classes side by side": "3A\t3B\nRita Mori\tAda Neri\nEva Bo\tUgo Fonti\nPia Sala",
    "classes in blocks": "3A;;;3B;\nCognome;Nome;;Cognome;Nome\nMori;Rita;;Neri;Ada\n;;;Fonti;Ugo",
    "classes after the names": "Ada Neri (3B)\nRita Mori (3A)\nUgo Fonti - 3B",
    "classes before the names": "3A: Rita Mori, Eva Bo\n3B: Ada Neri, Ugo Fonti",
    "one other class": "Name,Class\nAda Neri,5C\nUgo Fonti,5C",
    "lying down": "Nome;Ada;Ugo\nCognome;Neri;Fonti\nVoto;7;8",
    "a title over halves": "Alunni\nNeri;Ada\nFonti;Ugo",
    "headings in no known language": "Jina;Ukoo;Umri\nAda;Neri;12\nUgo;Fonti;13",
    "a name and the name gone by": "Name,Preferred first name\nAda Neri,Ada\nUgo Fonti,Ugo",
    "a birthplace": "Ada Neri;Roma\nUgo Fonti;Milano",
    "user names": "aneri,Ada,Neri\nufonti,Ugo,Fonti",
    "a letter": "Buongiorno,\necco i nomi:\n\n• Ada Neri\n• Ugo Fonti\n\nCordiali saluti",
    "a signed letter": "Hi Jane,\n\n- Ada Neri\n- Ugo Fonti\n\nBest wishes,\n\nRita Mori",
    "thanks before the names": "Thanks!\nAda Neri\n\nUgo Fonti",
    "notes after the names": "Ada Neri - nut allergy\nUgo Fonti \u2013 left-handed",
    "marks after the names": "Ada Neri \u2714\ufe0f\nUgo Fonti*",
    "a title in words": "Torneo di carte\nAda Neri\nUgo Fonti\nDa consegnare entro venerdì",
    "colour codes": "\x1b[1;32mAda Neri\x1b[0m\nUgo Fonti",
    "Markdown": "| Name | Age |\n|---|---|\n| Ada Neri | 12 |\n| Ugo Fonti | 13 |",
    "a signature": "N.;Cognome;Nome\n1;Neri;Ada\n2;Fonti;Ugo\n;Firma;Rita Mori\nIl docente;;Rita Mori",
    "a table of something else": "Cognome;Nome\nNeri;Ada\nFonti;Ugo\n\nMateria;Ore\nMatematica;4",
    "a second table with no headings": "Cognome;Nome\nNeri;Ada\n\n1;Fonti;Ugo",
    "girls and boys": "Girls,Boys\nAda Neri,Ugo Fonti",
    "teams in columns": "Team A\tTeam B\nAda Neri\tUgo Fonti",
    "a word over halves": "Valori;\nNeri;Ada\nFonti;Ugo",
    "and": "Ada Neri and Ugo Fonti",
}

FOUR = ["Ada Neri", "Ugo Fonti", "Rita Mori", "Alba Lenti"]
FOUR_SHAPES = {
    "To": 'To: Ada Neri <a@x.test>, "Fonti, Ugo" <u@x.test>, Rita Mori <r@x.test>, Alba Lenti <l@x.test>',
    "Outlook": "Neri, Ada <a@x.test>; Fonti, Ugo <u@x.test>; 'Rita Mori' <r@x.test>; b@x.test; "
    "Alba Lenti <l@x.test>",
    "a whole e-mail": "Da: Pia Sala <p@x.test>\nA: Ada Neri <a@x.test>, Ugo Fonti <u@x.test>, Rita\n"
    "Mori <r@x.test>,\n"
    " Alba Lenti <l@x.test>\nOggetto: Torneo, sabato",
    "To, with no addresses": "To: Ada Neri; Ugo Fonti; Rita Mori; Alba Lenti",
    "addresses in brackets": "Ada Neri (a@x.test), Ugo Fonti (u@x.test), Rita Mori (r@x.test), "
    "Alba Lenti (l@x.test)",
    "along the lines": "Ada Neri, Ugo Fonti, Rita Mori,\nAlba Lenti",
    "two to a line": "Ada Neri, Ugo Fonti\nRita Mori, Alba Lenti",
    "two on one line": "Ada Neri\nUgo Fonti, Rita Mori\nAlba Lenti",
    "two columns": "Ada Neri\tUgo Fonti\nRita Mori\tAlba Lenti",
    "two columns of a PDF": "Ada Neri      Ugo Fonti\nRita Mori     Alba Lenti",
    "two columns of halves": "Neri;Ada;;Fonti;Ugo\nMori;Rita;;Lenti;Alba",
    "a sentence": "Alunni: Ada Neri, Ugo Fonti, Rita Mori e Alba Lenti.",
    "a sentence in a letter": "Buongiorno,\necco i nomi: Ada Neri, Ugo Fonti, Rita Mori e Alba Lenti.\n"
    "Cordiali saluti\nPia Sala",
    "teachers in a sentence": "Coming on Thursday: Ada Neri, Ugo Fonti, Rita Mori and Alba Lenti\n"
    "Names of the teachers: Pia Sala, Gino Conti, Eva Bo",
    "numbered along the line": "1. Ada Neri 2. Ugo Fonti 3. Rita Mori 4. Alba Lenti",
    "turned, along the line": "Neri, Ada; Fonti, Ugo; Mori, Rita; Lenti, Alba",
    "teams": "Team 1: Ada Neri, Ugo Fonti\nTeam 2: Rita Mori, Alba Lenti",
    "pairs": "Ada Neri & Ugo Fonti\nRita Mori - Alba Lenti",
    "stray quotation marks": '"Ada Neri\nUgo Fonti\nRita Mori"\nAlba Lenti',
    "one stray quotation mark": '"Ada Neri\nUgo Fonti\nRita Mori\nAlba Lenti',
    "two blocks": "N.;Cognome;Nome;;N.;Cognome;Nome\n1;Neri;Ada;;3;Mori;Rita\n2;Fonti;Ugo;;4;Lenti;Alba",
    "two blocks of whole names": "Name,Name\nAda Neri,Rita Mori\nUgo Fonti,Alba Lenti",
    "numbered headings": "Player 1,Player 2\nAda Neri,Rita Mori\nUgo Fonti,Alba Lenti",
    "a second table": "Cognome;Nome;\nNeri;Ada;\nFonti;Ugo;\n;;\nNuovi iscritti;;\nN.;Nome;Cognome\n"
    "1;Rita;Mori\n"
    "2;Alba;Lenti",
    "a second table of whole names": "First name,Surname\nAda,Neri\nUgo,Fonti\n\nName,Age\nRita Mori,9\n"
    "Alba Lenti,9",
    "names above the headings": "Ada Neri\nUgo Fonti\n\nName\nRita Mori\nAlba Lenti",
}

OTHER_SHAPES = {
    "first names": ("Anna, Marco, Luca\nSara, Gino, Pia", ["Anna", "Marco", "Luca", "Sara", "Gino", "Pia"]),
    "first names by twos": ("Anna, Marco\nSara, Gino", ["Anna", "Marco", "Sara", "Gino"]),
    "first names, one rare": ("Anna, Chidi, Luca, Sara e Gino", ["Anna", "Chidi", "Luca", "Sara", "Gino"]),
    "first names and spaces": ("Anna Marco Luca Sara", ["Anna", "Marco", "Luca", "Sara"]),
    "a surname like a first name": ("Simone, Andrea\nNeri, Ada", ["Andrea Simone", "Ada Neri"]),
    "long halves": ("García López;Juan Carlos\nRuiz Vega;Ana", ["Juan Carlos García López", "Ana Ruiz Vega"]),
    "first names for surnames": ("Mason Ali and Priya Patel", ["Mason Ali", "Priya Patel"]),
    "somebody called Best": ("Ada Neri\nBest\nUgo Fonti", ["Ada Neri", "Best", "Ugo Fonti"]),
    "two surnames": ("Primer apellido;Segundo apellido;Nombre\nRuiz;Vega;Ana", ["Ana Ruiz Vega"]),
    "rare whole names": (
        "Chidi Okafor, Wei Zhang\nKofi Mensah",
        ["Chidi Okafor", "Wei Zhang", "Kofi Mensah"],
    ),
    "small words": ("Chidi bin Ahmad\nNguyen thi Lan", ["Chidi bin Ahmad", "Nguyen thi Lan"]),
    "courtesy for all": ("Miss Ada Neri\nMr Ugo Fonti", ["Miss Ada Neri", "Mr Ugo Fonti"]),
    "somebody called Adi": ("Adi;Popescu\nUgo;Fonti", ["Adi Popescu", "Ugo Fonti"]),
}

# A list, the choice that it leaves open, and what each answer gives.
AMBIGUOUS = {
    "parents or pupils": (
        "Ada Neri;Pia Neri\nUgo Fonti;Ivo Fonti",
        "columns",
        {"1": TWO, "all": ["Ada Neri", "Pia Neri", "Ugo Fonti", "Ivo Fonti"]},
    ),
    "the same headings twice": (
        "Cognome;Nome;Cognome;Nome\nNeri;Ada;Neri;Pia\nFonti;Ugo;Fonti;Ivo",
        "columns",
        {"2,1": TWO, "all": [*TWO, "Pia Neri", "Ivo Fonti"]},
    ),
    "mothers of other surnames": (
        "Ada Neri\tPia Sala\tmadre\nUgo Fonti\tEva Bo\tmadre",
        "columns",
        {"1": TWO},
    ),
    "a block with no headings": (
        "Cognome;Nome\nNeri;Ada;;Mori;Rita\nFonti;Ugo;;Lenti;Alba",
        "columns",
        {"all": FOUR, "2,1": TWO},
    ),
    "a town or a surname": ("Neri;Ada;Roma\nFonti;Ugo;Bari", "columns", {"1,2": TWO, "2": ["Ada", "Ugo"]}),
    "rare first names": (
        "Chidi, Wei, Amara\nKofi, Lin, Nia",
        "columns",
        {"all": ["Chidi", "Wei", "Amara", "Kofi", "Lin", "Nia"]},
    ),
    "two columns of first names": (
        "Boys\tGirls\nOliver\tAmelia\nJack\tPriya\nHarry",
        "columns",
        {
            "all": ["Oliver", "Amelia", "Jack", "Priya", "Harry"],
            "1,2": ["Oliver Amelia", "Jack Priya", "Harry"],
        },
    ),
    "a new word for surname": (
        "Name,Clan\nAda,Neri\nUgo,Fonti",
        "columns",
        {"1,2": TWO, "1": ["Ada", "Ugo"]},
    ),
    "other classes": (
        "Name,Class\nAda Neri,1A\nRita Mori,2A\nUgo Fonti,1A",
        "from_class",
        {"1A": TWO, "all": ["Ada Neri", "Rita Mori", "Ugo Fonti"]},
    ),
    "few accents": (
        "Cognome;Nome\nBruno;Noè\nNeri;Ada".encode("cp1252"),
        "encoding",
        {"cp1252": ["Noè Bruno", "Ada Neri"], "cp1250": ["Noč Bruno", "Ada Neri"]},
    ),
}


def read(source, **choices):
    return ClassList(source, "3B").read(Choices(**choices))


def names(source, **choices):
    """The pupils of a list that leaves no question open."""
    roster = read(source, **choices)
    assert roster.open_doubt is None
    return roster.names


def mangled(data, chance):
    scraps = [b'"', b",", b";", b"\t", b"\n", b"\r", b"\0", b"\xff", b"Nome", b"sep=", b"\xe2\x80\x8b", b"1."]
    for _edit in range(chance.randint(1, 6)):
        place = chance.randint(0, len(data))
        scrap = chance.choice([*scraps, b"", chance.randbytes(2), data[place:][:40]])
        data = data[:place] + scrap + data[place + chance.choice([0, 0, 1, 30]) :]
    return data


def workbook(sheets, hidden=(), hidden_rows=()):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for number in hidden_rows:
            sheet.row_dimensions[number].hidden = True
    book.save(saved := io.BytesIO())
    return saved.getvalue()
