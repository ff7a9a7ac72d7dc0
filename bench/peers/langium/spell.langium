// Books, as far as a grammar can know them. A value's tokens get no node each, which spares Langium work.
grammar Spell

entry Book:
    END* 'use' system=(WORD | STRING) (END | 'import' imports+=STRING | entries+=Entry)*;

Entry:
    Caster | Cast | Item;

Caster:
    'caster' name=STRING ('like' base=[Caster:STRING])? Body;

Cast:
    'cast' base=[Item:STRING] ('as' label=STRING)? Body;

Item:
    kind=WORD name=STRING ('like' base=[Item:STRING])? Body;

fragment Body:
    '{' (END | fields+=Field | 'caster' ':' casters+=[Caster:STRING] | checks+=Check)* '}';

Field:
    words+=WORD+ (':' | adds?='+:') values+=Phrase (',' END* values+=Phrase)*;

Check:
    keyword=('expect' | 'allow') condition=Phrase;

Phrase:
    tokens+=(WORD | NUMBER | DICE | STRING | LONG_STRING | SIGN)+;

hidden terminal SPACE: /[ \t]+/;
hidden terminal LINE_COMMENT: /\/\/[^\n\r]*/;
hidden terminal BLOCK_COMMENT: /\/\*[\s\S]*?\*\//;

terminal END: /[\r\n;][\s;]*/;
terminal LONG_STRING: /"""[\s\S]*?"""/;
terminal STRING: /"(?:[^"\\\n]|\\.)*"/;
terminal DICE: /\d*[dD]\d+(?:k[hl]\d+|!)?/;
terminal NUMBER: /\d+(?:\.\d+)?%?/;
terminal WORD: /[A-Za-z_\u00C0-\u1FFF][\w\u00C0-\u1FFF]*/;
terminal SIGN: /[<>!]=|[-+*\/=<>().]/;
